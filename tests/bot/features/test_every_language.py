"""The games' rules with each language's words. English has longer runs beside each game."""

from random import Random

import pytest

from bot.features.holdem.rules import bag, bots
from bot.play.bot_levels import Level
from scoring import languages, lexicon
from tests import trials
from tests.sampling import exhaustive


@pytest.fixture(params=languages())
def words(request):
    return lexicon(request.param)


@pytest.mark.parametrize("twist", [None, *exhaustive(*filter(None, trials.TWISTS))])
def test_racks_are_rich_and_each_level_beats_the_one_below(words, twist):
    racks = trials.racks(words, twist, 150)
    for rack in racks:
        common = rack.common_words()
        assert (len(rack.tiles), rack.twist) == (12, twist)
        assert len(common) >= 30
        assert rack.accept(common[0].word.lower()) == (min if rack.lowball else max)(common)
    assert min(trials.level_shares(racks)) > 0.57


def assert_rich(puzzles):
    for puzzle in puzzles:
        assert len(puzzle.rack.common_words()) >= 30
        assert puzzle.answer == puzzle.hands[0]
        assert puzzle.answer.category != "high card" or puzzle.rack.lowball


def test_a_month_of_dailies_is_rich(words):
    assert_rich(trials.dailies(words, 31))


@pytest.mark.exhaustive
def test_two_years_of_dailies_are_rich_and_repeat_no_answer_within_a_year(words):
    puzzles = list(trials.dailies(words, 731))
    assert trials.shortest_repeat(puzzles) > 366
    assert_rich(puzzles)


def test_a_full_holdem_table_has_three_common_words_each_from_a_bag_with_every_letter(words):
    tiles = bag.bag(words.dictionary)
    assert "".join(dict.fromkeys(tiles)) == words.dictionary.alphabet.letters
    assert min(trials.holdem_words(words, players=8, deals=40)) >= 3
    board, held = bag.deal(words.dictionary, len(Level), Random(1))
    for level, own in zip(Level, held, strict=True):
        assert bots.Sight(words.dictionary, level, own, board, "seed").word in words
