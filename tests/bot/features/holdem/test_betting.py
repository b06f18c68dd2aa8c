from collections import Counter
from random import Random

import pytest

from bot.features.holdem.rules import amounts, mistakes
from bot.features.holdem.rules.betting import Betting, Size, Stake
from bot.features.holdem.rules.pots import pots
from tests.bot.features.holdem.beside_pokerkit import compare_hand
from tests.sampling import exhaustive


@pytest.mark.parametrize("hands", [60, *exhaustive(300)])
def test_betting_agrees_with_pokerkit(hands):
    random, seen = Random(1), Counter()
    for _ in range(hands):
        compare_hand(random, seen)
    for case in ("short blinds", "short all-ins", "side pots", "split pots"):
        assert seen[case] >= hands / 15, seen


def test_heads_up_the_button_posts_the_small_blind_and_acts_first_only_once():
    betting = Betting.opened([1000, 1000], 50)
    assert ([stake.bet for stake in betting.stakes], betting.turn) == ([50, 25], 1)
    assert betting.call().turn == 0
    assert betting.call().call().next_round().turn == 0


def test_blinds_that_put_both_all_in_leave_nothing_to_decide():
    betting = Betting.opened([30, 20], 50)
    assert (betting.turn, betting.pot, betting.stakes[0].stack) == (None, 40, 10)


def test_a_big_blind_that_is_all_in_for_less_is_still_called_in_full():
    betting = Betting.opened([1000, 30, 1000], 50)
    assert (betting.turn, betting.owed, betting.raises[0]) == (2, 50, 100)
    betting = betting.call()
    assert (betting.turn, betting.owed) == (0, 25)
    betting = betting.call()
    assert betting.turn is None
    assert pots(betting.stakes, [1, 3, 2].__getitem__) == [(90, {1: 90}), (40, {2: 40})]
    assert betting.next_round().owed == 0


def test_a_lone_player_calls_only_what_a_short_big_blind_has():
    assert Betting.opened([30, 1000], 50).owed == 5
    assert Betting.opened([1000, 30, 1000], 50).fold(2).owed == 5
    betting = Betting.opened([1000, 30, 1000], 50).call().fold(0)
    assert (betting.turn, [stake.paid for stake in betting.stakes]) == (None, [25, 30, 30])


def test_the_big_blind_leaving_does_not_lower_the_call():
    assert Betting.opened([1000] * 3, 50).fold(1).owed == 50


def test_an_all_in_for_less_than_a_raise_reopens_the_betting_for_nobody_who_has_acted():
    betting = Betting.opened([1000, 1000, 1000, 170], 50).raise_to(150).raise_to(170)
    assert (betting.turn, betting.raises[0]) == (0, 270)
    betting = betting.call().call()
    assert (betting.turn, betting.owed, list(betting.raises)) == (2, 20, [])


def test_short_all_ins_that_add_up_to_a_raise_do_reopen_it():
    betting = Betting.opened([260, 1000, 1000, 200], 50).raise_to(150).raise_to(200).raise_to(260)
    assert betting.call().raises[0] == 360


def test_a_fold_leaves_its_chips_in_the_side_pot():
    stakes = [Stake(0, 100), Stake(500, 300, folded=True), Stake(200, 600), Stake(0, 600)]
    main, side = pots(stakes, [9, 8, 1, 2].__getitem__)
    assert (main, side) == ((400, {0: 400}), (1200, {3: 1200}))


def test_odd_chips_go_one_each_from_the_buttons_left():
    stakes = [Stake(0, 2, folded=True), *[Stake(0, 50)] * 3]
    assert pots(stakes, lambda _: 0) == [(152, {1: 51, 2: 51, 3: 50})]


def test_the_chips_of_someone_who_left_go_to_those_who_stayed():
    stakes = [Stake(0, 100), Stake(0, 100), Stake(1, 400, folded=True), Stake(1, 400, folded=True)]
    assert pots(stakes, [1, 2].__getitem__) == [(1000, {1: 1000})]


def test_a_pot_sized_raise_counts_the_call():
    betting = Betting.opened([1000] * 3, 50)
    assert [betting.sized(size) for size in Size] == [100, 112, 175, 1000]


@pytest.mark.parametrize(
    ("typed", "total"),
    {
        "300": 300,
        " Raise to 300! ": 300,
        "300 chips": 300,
        "３００": 300,
        "1,500": 1500,
        "1.500": 1500,
        "1 500": 1500,
        "1.5k": 1500,
        "MIN": 100,
        "half": 112,
        "½ pot": 112,
        "pot": 175,
        "All-in": 2000,
        "allin": 2000,
    }.items(),
)
def test_an_amount_is_read_as_people_type_it(typed, total):
    assert amounts.total_of(typed, Betting.opened([2000] * 3, 50)) == total


@pytest.mark.parametrize("typed", ["", "99", "2001", "-300", "300.5", "1,50", "lots", "300 400x"])
def test_an_amount_that_cannot_be_bet_is_refused_and_not_rounded(typed):
    with pytest.raises(mistakes.BadAmount):
        amounts.total_of(typed, Betting.opened([2000] * 3, 50))
