"""The tables and the three ways to an equity, against phevaluator and against each other."""

from itertools import combinations, combinations_with_replacement, product
from random import Random

import numpy as np
import pytest
from phevaluator import evaluate_5cards, evaluate_7cards, evaluate_omaha_cards

from scoring.cards import equity
from scoring.cards.arrays import after_the_flop, before_the_flop, showdowns
from scoring.cards.arrays.tables import id_of, tables
from scoring.cards.card import DECK
from scoring.cards.grammar import read_layout
from scoring.cards.spot import spot_of


@pytest.fixture(scope="module")
def built():
    building = tables()
    try:
        while True:
            next(building)
    except StopIteration as done:
        return done.value


def theirs(evaluate, codes):
    return 7463 - evaluate(*(4 * (code % 13) + code // 13 for code in codes))


def ours(built, hands):
    columns = np.array(hands).T
    boards, holes = showdowns.boards_of(built, columns[:5]), showdowns.holes_of(built, columns[5:])
    return showdowns.strengths(built, boards, holes).tolist()


def test_all_7462_classes_have_phevaluators_order(built):
    found = {}
    for ranks in combinations_with_replacement(range(13), 5):
        if len(set(ranks)) > 1:
            mixed = [13 * (at % 4) + rank for at, rank in enumerate(ranks)]
            found[theirs(evaluate_5cards, mixed)] = built.plain[id_of(built.grown, ranks)]
        if len(set(ranks)) == 5:
            found[theirs(evaluate_5cards, ranks)] = built.flush[sum(1 << rank for rank in ranks)]
    assert found == {strength: strength for strength in range(1, 7463)}


@pytest.mark.parametrize("deck", [range(52), range(26), [n for n in range(52) if n % 13 > 7]])
@pytest.mark.parametrize(("size", "evaluate"), [(7, evaluate_7cards), (9, evaluate_omaha_cards)])
def test_seeded_hands_have_phevaluators_strength(built, deck, size, evaluate):
    random = Random(1)
    hands = [random.sample(deck, size) for _ in range(10_000)]
    assert ours(built, hands) == [theirs(evaluate, hand) for hand in hands]


def counted_one_by_one(spot):
    evaluate = evaluate_7cards if spot.hole_size == 2 else evaluate_omaha_cards
    pots, total = np.zeros(len(spot.ranges)), 0
    for holes in product(*map(spot.combos, spot.ranges)):
        held = [card for hole in holes for card in hole]
        if len(set(held)) == len(held):
            left = showdowns.codes_of(card for card in spot.unseen if card not in held)
            board, hands = showdowns.codes_of(spot.board), list(map(showdowns.codes_of, holes))
            for ending in combinations(left, 5 - len(board)):
                ranks = [theirs(evaluate, [*board, *ending, *hand]) for hand in hands]
                pots += [(rank == max(ranks)) / ranks.count(max(ranks)) for rank in ranks]
                total += 1
    return total, pytest.approx((pots / total).tolist())


def all_but(text):
    """Return dead cards, so that few enough boards are left to count one by one."""
    kept = read_layout(text).hands[0].cards
    return " ".join(str(card) for card in DECK if card not in kept)


FEW = all_but("As Ah Ad Ks Kh Kc Qs Qh Js Jh Jd Ts 9s 9h 5s 5h 2h")


@pytest.mark.parametrize(
    ("hands", "board", "dead"),
    [
        (["AsKs", "QhJh"], "", FEW),
        (["AK", "JJ"], "", FEW),
        (["AKs", "AA", "99"], "", FEW),
        (["AsKsAhJd", "QhJh9s5s"], "", FEW),
        (["AsKsAhJd", "Ad9hKc5s"], "", FEW),
        (["AKs, QQ", "JJ+"], "2h 7h Jc 9s", "As"),
        (["AhKh", "random"], "2h 7h Jc 3s 9d", ""),
        (["AAKK", "JsTs9h8h"], "7s 6h 2s 2h", ""),
    ],
)
def test_an_exact_answer_is_that_of_counting_every_run_out(hands, board, dead):
    result = equity(*hands, board=board, dead=dead)
    spot = spot_of(read_layout(f"{' vs '.join(hands)} on {board} {dead and 'dead'} {dead}"))
    assert result.exact
    assert (result.run_outs, [each.equity for each in result.shares]) == counted_one_by_one(spot)


@pytest.mark.parametrize(
    ("hands", "board", "margin"),
    [
        (["AK, QQ", "AQs, KK", "AA"], "", 0.0015),
        (["AhKh", "random"], "2h 7h Jc", 0.0015),
        (["AsAhKdQd", "JsTs9h8h"], "", 0.003),
    ],
)
@pytest.mark.parametrize("join", [0, 200_000])
def test_a_sample_agrees_with_the_count_within_its_margin(monkeypatch, hands, board, margin, join):
    monkeypatch.setattr(before_the_flop, "EFFORT", 10_000)
    exact = equity(*hands, board=board)
    for counting in (before_the_flop, after_the_flop):
        monkeypatch.setattr(counting, "EFFORT", 0)
    monkeypatch.setattr("scoring.cards.arrays.sampling._LARGEST_JOIN", join)
    sample = equity(*hands, board=board, random=Random(1))
    assert (exact.exact, sample.exact, 0 < sample.margin <= margin) == (True, False, True)
    assert [each.equity for each in sample.shares] == pytest.approx(
        [each.equity for each in exact.shares], abs=1.5 * sample.margin
    )
