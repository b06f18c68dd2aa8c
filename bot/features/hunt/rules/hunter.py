"""A hunt's players, and their words."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.play.seat import Seat


class Mark(StrEnum):
    """What a guess comes to."""

    FILLED = "filled"
    OUTSIDE = "outside"
    """A good word, but not one of the ten."""
    REPEATED = "repeated"
    UNKNOWN = "unknown"
    """A word that is not in the dictionary."""
    KEYLESS = "keyless"


class Find(NamedTuple):
    """A good word that its player was the first to send."""

    word: str
    request_id: int
    row: int | None
    """The row that the word fills, from 0 at the top, or None if the word is outside the ten."""


class Answer(NamedTuple):
    """A guess that the board must answer, because no reaction can."""

    word: str
    request_id: int


@dataclass(frozen=True)
class Hunter(Seat):
    """Whoever has guessed. `played_at` is when they last did."""

    finds: tuple[Find, ...] = ()
    answer: Answer | None = None
    conceded: int | None = None
    """The clue level at which the player last asked for better clues, or to give up."""

    @property
    def rows(self) -> list[int]:
        return [find.row for find in self.finds if find.row is not None]

    @property
    def words_played(self) -> tuple[str, ...]:
        return tuple(find.word for find in self.finds if find.row is not None)
