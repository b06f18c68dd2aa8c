from datetime import UTC, datetime
from random import Random

import pytest

from bot.features.daily.rules.puzzle import deal, twist_on
from bot.features.daily.views.playing import squares_for
from bot.play.days import number_at
from bot.servers.server import Server
from bot.standings.streaks import streak_of
from scoring import score
from tests.racks import ENGLISH


def test_a_year_of_puzzles_has_fair_racks_topped_by_fresh_common_answers():
    random, used = Random(1), set()
    for number in range(367):
        puzzle = deal(number, ENGLISH, used, random)
        assert score(puzzle.answer.word) not in used
        assert ENGLISH.dictionary.get(puzzle.answer.word).common
        assert puzzle.answer.category != "high card" or puzzle.rack.lowball
        assert puzzle.rack.words()[0] == puzzle.answer
        assert (len(puzzle.rack.tiles), len(puzzle.rack.common_words()) >= 30) == (12, True)
        used.add(score(puzzle.answer.word))


def test_a_puzzle_is_dealt_even_when_every_answer_has_been_used():
    used = set(ENGLISH.dealer.answers)
    assert deal(1, ENGLISH, used, Random(1)).answer in used


def test_two_days_a_week_have_a_twist_and_one_of_them_is_wild():
    weeks = [[twist_on(first + day) for day in range(7)] for first in (61, 68)]  # From Monday.
    assert weeks == [[None, twist, None, None, None, "wild", None] for twist in ("lowball", "key")]


def test_the_squares_tell_places_near_the_top_apart():
    rows = [squares_for(place) for place in (1, 2, 3, 10, 15, 96)]
    assert rows == [
        "🟩🟩🟩🟩🟩",
        "🟩🟩🟩🟩🟨",
        "🟩🟩🟩🟩⬛",
        "🟩🟩🟨⬛⬛",
        "🟩🟨⬛⬛⬛",
        "⬛⬛⬛⬛⬛",
    ]


def test_the_puzzle_turns_at_midnight_utc():
    assert number_at(datetime(2026, 1, 1, 23, 59, 59, tzinfo=UTC)) == 1
    assert number_at(datetime(2026, 1, 2, tzinfo=UTC)) == 2


@pytest.mark.parametrize(
    ("diary", "current", "best"),
    [
        ("", 0, 0),
        ("xxx", 3, 3),
        ("xxx.", 3, 3),  # Today is not over.
        ("xxx..", 3, 3),
        ("xxx...", 0, 3),
        ("xx.xx", 4, 4),
        ("xx..x", 1, 2),
        ("xx.xxxxx.x", 1, 7),  # Two misses within seven days.
        ("xx.xxxxxx.x", 9, 9),
        ("xx.x..", 0, 3),
    ],
)
def test_a_streak_forgives_one_missed_day_a_week(diary, current, best):
    played = [day for day, mark in enumerate(diary) if mark == "x"]
    assert streak_of(played, today=len(diary) - 1) == (current, best)


@pytest.mark.parametrize(
    ("zone", "now", "due"),
    [
        ("UTC", "03-04T08:59", "03-04T09:00"),
        ("UTC", "03-04T09:00", "03-05T09:00"),
        ("America/New_York", "03-07T14:00", "03-08T13:00"),  # The clocks go forward.
    ],
)
def test_the_recap_falls_at_nine(zone, now, due):
    now, due = (datetime.fromisoformat(f"2026-{each}Z") for each in (now, due))
    assert Server(1, time_zone=zone).next_recap(now) == due
