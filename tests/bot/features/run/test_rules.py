from datetime import timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.features.run.rules import mistakes
from bot.features.run.rules.course import RACKS, Course
from bot.features.run.rules.jokers import JOKERS
from bot.features.run.rules.run import MOST_JOKERS, Run, Stand, Take
from bot.features.run.rules.scored_rack import ScoredRack
from bot.messaging.people import Person
from bot.pictures.glyphs import drawable
from bot.play.days import number_at
from bot.play.moves import Word
from scoring import BadWord, Hand, languages, lexicon
from tests.bot.features.run.simulation import KNOWS_ALL, play_many
from tests.club import START
from tests.racks import ENGLISH, KNOWN

ALICE = Person(1, "alice")
OFFERS = tuple(tuple(JOKERS)[at : at + 3] for at in range(7, 22, 3))


def begun(target=30, day=None):
    return Run.begun(1, ALICE, Course((KNOWN,) * RACKS, (target,) * RACKS, OFFERS), day)


def after(run, *moves, now=START):
    for move in moves:
        run = run.apply(Word(move, run.stage) if isinstance(move, str) else move, ALICE, now)
    return run


def scored(word, *keys, kept=()):
    plays = [ScoredRack(KNOWN).score(each).play for each in kept]
    score = ScoredRack(KNOWN, tuple(JOKERS[key] for key in keys), plays).score(word)
    return score.chips, score.mult


# A and E are worth 5, L to O 3, and P to T 2. APPLE is a pair: 15 + 17 chips, and 2 mult.
@pytest.mark.parametrize(
    ("word", "keys", "chips", "mult"),
    [
        ("APPLE", (), 32, 2),
        ("LEAST", (), 27, 1),
        ("PEEPS", (), 36, 3),
        ("SEEPS", ("snowflake",), 61, 8),
        ("SLEEP", ("signature",), 42, 4),
        ("TREES", ("comet",), 41, 4),
        ("SLOOP", ("spade",), 38, 4),
        ("APPLE", ("coffee",), 57, 2),
        ("APPLE", ("sunrise",), 62, 2),
        ("APPLE", ("anchor",), 62, 2),
        ("ALONE", ("cloud",), 74, 1),
        ("LEAST", ("hammer", "clover"), 67, 1),
        ("APPLE", ("hammer", "clover"), 82, 2),
        ("LEAST", ("scissors", "umbrella"), 87, 4),
        ("APPLE", ("scissors", "umbrella"), 32, 2),
        ("SLEEP", ("duet", "swords", "takeoff"), 32, 10),
        ("APPLE", ("duet", "swords", "takeoff"), 32, 7),
        ("ALONE", ("cogs",), 29, 2),
        ("LEAST", ("atom",), 27, 6),
        ("TENET", ("scales", "zigzag", "club"), 37, 72),
        ("LEAST", ("crest",), 27, 3),
        ("APPLE", ("crest", "scales", "zigzag", "club"), 32, 2),
        ("TENET", ("scales", "atom"), 37, 24),  # Mult is added first, whatever the order.
    ],
)
def test_a_word_scores_its_hand_its_tiles_and_its_jokers(word, keys, chips, mult):
    assert scored(word, *keys) == (chips, mult)


@pytest.mark.parametrize(
    ("key", "chips", "mult"),
    [("snowball", 32, 5), ("echo", 32, 5), ("fresh", 52, 2), ("hoard", 50, 2)],
)
def test_some_jokers_look_back_at_each_racks_best_word(key, chips, mult):
    assert scored("APPLE", key, kept=("LEAST", "PEEPS")) == (chips, mult)


def test_added_tiles_can_be_played_and_earn_their_bonus():
    for key, added in (("twin", 1), ("parcel", 2)):
        rack = ScoredRack(KNOWN, (JOKERS[key],))
        assert len(rack.rack.tiles) == 12 + added
        old = {hand.word for hand in KNOWN.words()}
        for hand in rack.rack.words():
            assert (rack.score(hand.word).mult > scored(hand.word)[1]) is (hand.word not in old)


def test_a_joker_that_names_the_racks_ends_means_the_rack_that_is_shown():
    random, jokers = Random(1), (JOKERS["parcel"], JOKERS["comet"])
    for _ in range(10):
        rack = ScoredRack(ENGLISH.deal(random), jokers)
        assert set(rack.wilds) == set(rack.rack.tiles[-2:])


@given(st.text("ABCDEFST", min_size=5, max_size=5))
def test_two_wild_letters_make_the_best_hand_that_any_replacement_could(word):
    def best(letters):
        at = next((at for at, each in enumerate(letters) if each == "s"), None)
        if at is None:
            return Hand(letters)
        return max(best(letters[:at] + new + letters[at + 1 :]) for new in "ABCDEFG")

    if sum(map(word.count, "ST")) <= 3:
        hand = ScoredRack(ENGLISH.rack("ABCDEFST"), (JOKERS["comet"],)).score(word).hand
        assert hand == best(word.replace("S", "s").replace("T", "s"))


def test_every_joker_changes_which_word_is_best_and_can_be_drawn():
    random = Random(1)
    racks = [ENGLISH.deal(random) for _ in range(30)]
    kept = [ScoredRack(KNOWN).score("LEAST").play]
    assert len({each.symbol for each in JOKERS.values()}) == len(JOKERS) >= 24
    for joker in JOKERS.values():
        changes = (
            ScoredRack(each, (*held, joker), kept).best.word != ScoredRack(each, held).best.word
            for each in racks
            for held in ((), (JOKERS["swords"],))
        )
        assert joker.tries or any(changes), joker.key
        assert drawable(joker.symbol)


@pytest.mark.parametrize("code", languages())
def test_a_course_offers_no_joker_twice_and_any_jokers_score_in_any_language(code):
    course = Course.dealt(lexicon(code), Random(1))
    offered = [key for offer in course.offers for key in offer]
    assert len(set(offered)) == len(offered) == 15
    kept = [ScoredRack(course.racks[0]).best.play]
    rack = ScoredRack(course.racks[1], tuple(JOKERS.values()), kept)
    assert rack.accuracy_of(rack.best.points) == 100 > rack.accuracy_of(rack.best.points - 1)


def test_three_words_under_the_target_end_the_run_and_a_refused_one_costs_no_try():
    run = after(begun(target=500), "least", "apple")
    for wrong, mistake in (("apple", mistakes.SameWord), ("zzzzz", BadWord)):
        with pytest.raises(mistake):
            after(run, wrong)
    lost = after(run, "steal")
    assert (lost.is_open, lost.won, lost.cleared, lost.score) == (False, False, 0, 64)


def test_nobody_can_give_up_a_rack_that_a_common_word_would_clear():
    with pytest.raises(mistakes.MovedOn):
        after(begun(), "least", Stand(0))
    assert after(begun(), "apple", Stand(0)).choosing
    assert not after(begun(target=500), "tenet", Stand(0)).is_open


def test_the_best_word_clears_a_rack_at_once_and_an_old_move_lands_on_no_later_rack():
    run = after(begun(), "tenet", Take(0, OFFERS[0][0]))
    assert (run.stage, run.legs[-1]) == (1, ((OFFERS[0][0],), ()))
    for old in (Word("apple", 0), Stand(0), Take(0, OFFERS[0][1]), Take(1, OFFERS[1][0])):
        with pytest.raises(mistakes.MovedOn):
            after(run, old)


def cleared(run, racks, now=START):
    for _ in range(racks):
        if run.choosing:
            run = after(run, Take(run.stage, None if run.hands_are_full else run.offer[0]))
        run = after(run, run.current.rack.best.word, now=now)
    return run


def test_a_fifth_joker_replaces_one_or_is_left():
    run = cleared(begun(), 5)
    held, new = run.legs[-1].jokers, run.offer[1]
    assert len(held) == MOST_JOKERS
    assert after(run, Take(4, new, held[1])).legs[-1].jokers == (held[0], *held[2:], new)
    assert after(run, Take(4, None)).legs[-1].jokers == held
    for wrong in (Take(4, new), Take(4, "comet", held[0]), Take(4, None, held[0])):
        with pytest.raises(mistakes.MovedOn):
            after(run, wrong)
    with pytest.raises(mistakes.MovedOn):
        after(cleared(begun(), 1), Take(0, None))


@pytest.mark.parametrize(("days_later", "counts_for"), [(0, 0), (1, 0), (5, 5)])
def test_a_run_finished_late_counts_for_its_own_day_or_else_for_that_day(days_later, counts_for):
    today = number_at(START)
    run = cleared(begun(day=today), RACKS, START + timedelta(days_later))
    assert (run.won, run.streak_day) == (True, today + counts_for)
    assert cleared(begun(), RACKS).streak_day is None


@pytest.mark.exhaustive
def test_knowing_more_words_and_choosing_jokers_well_win_more_runs():
    few, good, every = (
        sum(each.won for each in play_many("en", 30, n)) for n in (3, 13, KNOWS_ALL)
    )
    careless = sum(each.won for each in play_many("en", 30, 13, chooses_well=False))
    assert max(few, careless) < good < every
