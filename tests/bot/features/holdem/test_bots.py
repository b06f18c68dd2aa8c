from dataclasses import replace
from random import Random

import pytest

from bot.features.holdem.rules import bag, bots
from bot.features.holdem.rules.betting import Betting
from bot.features.holdem.rules.moves import Raise
from bot.play.bot_levels import Level
from bot.play.moves import Start
from tests.bot.features.holdem.simulation import move, opened, share_won
from tests.racks import ENGLISH


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "rival", ["easy", "its own words, always calling", "its own words, always all in"]
)
def test_hard_wins_most_games(rival):
    assert share_won(Level.HARD, rival, 100) >= 0.6


def test_a_bot_bets_the_same_whatever_the_hidden_tiles_are():
    for seed in range(20):
        game = move(opened(1, [Level.HARD], seed=str(seed)), 1, Start())
        hand = game.hand
        players = tuple(p._replace(tiles="AAEE") if p.position == 0 else p for p in hand.players)
        other = replace(game, hand=replace(hand, players=players, whole_board=hand.board + "QZ"))
        answers = [move(each, 1, Raise(game.step, "200")) for each in (game, other)]
        assert answers[0].hand.actions[:2] == answers[1].hand.actions[:2]


@pytest.mark.parametrize("level", Level)
def test_with_hopeless_tiles_a_bot_sometimes_bluffs_and_never_calls_an_all_in(level):
    sight = bots.Sight(ENGLISH.dictionary, level, "UVWZ", "ORTNSI", "seed")
    unbet = Betting.opened([1000, 1000], 50).call().call().next_round()
    bets = [bots.decide(sight, unbet, Random(n)) for n in range(300)]
    assert 5 < sum(map(bool, bets)) < 60
    assert {bots.decide(sight, unbet.raise_to(950), Random(n)) for n in range(50)} == {None}


def test_in_the_last_hand_hard_does_not_fold_into_second_place():
    sight = bots.Sight(ENGLISH.dictionary, Level.HARD, "UVWZ", "ORTNSI", "seed")
    for stacks, answer in (([1200, 800], 0), ([800, 1200], None)):
        shoved = Betting.opened(stacks, 50).call().call().next_round().raise_to(750)
        assert bots.decide(sight, shoved, Random(1), last_hand=True) == answer


def test_a_deal_comes_from_one_bag_and_gives_everybody_three_common_words():
    tiles, random = bag.bag(ENGLISH.dictionary), Random(1)
    assert 95 <= len(tiles) <= 105
    assert (tiles.count("Q"), tiles.count("E") > 9) == (1, True)
    for _ in range(100):
        board, held = bag.deal(ENGLISH.dictionary, 8, random)
        dealt = board + "".join(held)
        assert len(dealt) == 38
        assert all(dealt.count(letter) <= tiles.count(letter) for letter in dealt)
        assert all(len(ENGLISH.rack(board + each).common_words()) >= 3 for each in held)
