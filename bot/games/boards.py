"""What the boards and a player's record hold."""

from dataclasses import dataclass
from typing import NamedTuple

from bot.games.puzzle import Puzzle
from bot.games.ratings import Standing
from bot.games.round import Record

PAGE_SIZE = 10


class Line(NamedTuple):
    place: int
    name: str
    points: int
    """A rating, wins, words beaten, or a daily score."""
    rounds: int
    """Rounds played or, for the daily, tries taken."""


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    number: int
    pages: int
    own: Line | None
    """The asker's line, wherever it falls."""


class Rivalry(NamedTuple):
    name: str
    record: Record


@dataclass(frozen=True)
class Profile:
    standing: Standing
    place: int
    history: list[int]
    """Recent ratings, oldest first."""
    rivalries: list[Rivalry]


class Recap(NamedTuple):
    number: int
    puzzle: Puzzle | None
    """None if nobody, anywhere, asked for it."""
    leaders: list[Line]
    streak: int
