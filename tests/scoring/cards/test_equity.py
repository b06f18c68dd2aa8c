import csv
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from scoring.cards import BadCards, equity
from scoring.cards.card import written

CASES = Path(__file__).parents[2] / "cases/equity.tsv"
SPOTS = [row[1:] for row in csv.reader(CASES.read_text().splitlines()[1:], delimiter="\t")]


@pytest.mark.parametrize(("hands", "board", "run_outs", "expected"), SPOTS)
def test_known_spots(hands, board, run_outs, expected):
    result = equity(*hands.split(), board=board, random=Random(1))
    found = [share.equity * 100 for share in result.shares]
    assert (result.exact, result.run_outs, result.margin) == (True, int(run_outs), 0)
    assert " ".join(f"{each:.2f}" for each in found) == expected


def test_a_random_opponent_is_counted_or_sampled():
    # Only the last two aces beat these kings: 1 of the 990 hands left.
    river = equity("KsKh", "random", board="Kd Kc As Ah 7d")
    assert (river.exact, river.run_outs, river.shares[1].win) == (True, 990, 1 / 990)
    aces = equity("AsAh", "random", random=Random(1))
    assert aces.shares[0].equity == pytest.approx(0.852, abs=0.002)


def test_a_split_pot_is_shared():
    shares = equity("2c3d", "2d3c", "4h5h", board="As Ks Qs Js Ts").shares
    assert {(share.win, share.tie, share.equity) for share in shares} == {(0, 1, 1 / 3)}


def test_whoever_is_behind_has_outs():
    drawing, ahead = equity("AhKh", "QsQd", board="2h 7h Jc 3s").shares
    assert written(drawing.outs) == "A♠ A♦ A♣ K♠ K♦ K♣ Q♥ J♥ 10♥ 9♥ 8♥ 6♥ 5♥ 4♥ 3♥"
    assert ahead.outs is None
    omaha = equity("AhKcQdJs", "9c9d3s2s", board="2h5h8hTh").shares[0]
    assert len(omaha.outs) == 14  # 35% of 40 cards: one heart in the hand makes no flush.


@pytest.mark.parametrize(
    ("hands", "board", "says"),
    [
        (["AhKh"], "", "1 hand,"),
        (["random"] * 10, "", "10 hands"),
        (["AhKh", "QsQd2c3c"], "", "4 cards in Q♠ Q♦ 2♣ 3♣, and the first hand has 2"),
        (["AhKh2c", "QsQd3c"], "", "3 cards"),
        (["AhKh", "QsQd"], "2c", "1 board card,"),
        (["AhKh", "QsQd"], "2c 3c Kh", "K♥ is there twice"),
        (["AA", "AA", "AA"], "", "one deck"),
        (["AA", "AA", "AA", "random"], "", "one deck"),
        (["AA", "AA"], "As 7h 2c", "one deck"),
        (["Ah joker", "QsQd"], "", "without jokers"),
    ],
)
def test_an_impossible_spot_is_named(hands, board, says):
    with pytest.raises(BadCards, match=says):
        equity(*hands, board=board)


def test_numpy_is_loaded_only_for_equity():
    program = "import sys, scoring.cards as c; c.score('As'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"
