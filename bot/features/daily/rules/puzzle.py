"""The daily rack: its calendar, and how one is dealt around its answer."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from random import Random

from scoring import Hand, Lexicon, Rack

GRACE = timedelta(minutes=5)
"""How long after a puzzle has turned a form that showed it still counts."""
NO_REPEAT_DAYS = 366

_FIRST_DAY = datetime(2026, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Puzzle:
    number: int
    language: str
    rack: Rack
    answer: Hand

    @cached_property
    def hands(self) -> list[Hand]:
        """The different hands that the rack can make, best first."""
        return list(dict.fromkeys(self.rack.words()))

    def place_of(self, hand: Hand) -> int:
        return 1 + sum(other > hand for other in self.hands)

    def score_of(self, hand: Hand) -> int:
        """Return the percentage of the rack's other hands that this one beats, rounded down."""
        others = len(self.hands) - 1
        return 100 if hand >= self.answer else 100 * (others + 1 - self.place_of(hand)) // others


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


def deal(
    number: int, language: str, lexicon: Lexicon, used: Container[Hand], random: Random
) -> Puzzle:
    """Return a puzzle whose answer no word beats, and is not one of the used hands."""
    answers = lexicon.dealer.answers
    rack = lexicon.dealer.around([hand for hand in answers if hand not in used] or answers, random)
    return Puzzle(number, language, rack, rack.common_words()[0])
