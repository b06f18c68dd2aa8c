"""The daily rack: its calendar, and how one is dealt around its answer."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

from bot.play.rack_scores import RackScores
from scoring import Hand, Lexicon

GRACE = timedelta(minutes=5)
"""How long after midnight a word for the previous day's puzzle is still ranked."""
NO_REPEAT_DAYS = 366

_FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Puzzle(RackScores):
    """One day's rack in one language, with its answer."""

    number: int
    language: str


def number_at(now: datetime) -> int:
    return (now - _FIRST_DAY).days + 1


def turns_at(number: int) -> datetime:
    """Return when this puzzle gives way to the next."""
    return _FIRST_DAY + timedelta(days=number)


def closes_at(number: int) -> datetime:
    """Return when words for this puzzle stop being ranked."""
    return turns_at(number) + GRACE


def is_playable(number: int, now: datetime) -> bool:
    """Return whether this is today's puzzle or yesterday's."""
    return max(1, number_at(now) - 1) <= number <= number_at(now)


def last_closed(now: datetime) -> int:
    """Return the latest puzzle whose answer can no longer help anyone."""
    return number_at(now - GRACE) - 1


def deal(number: int, lexicon: Lexicon, used: Container[Hand], random: Random) -> Puzzle:
    """Return a puzzle whose answer no word beats, and is not one of the used hands."""
    answers = lexicon.dealer.answers
    rack = lexicon.dealer.around([hand for hand in answers if hand not in used] or answers, random)
    return Puzzle(rack, rack.common_words()[0], number, lexicon.language)
