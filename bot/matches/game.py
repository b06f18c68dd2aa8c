"""What the engine asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Protocol, Self

from bot.matches.seat import Excused, Seat
from bot.messaging.people import Person
from scoring.words.lexicon import Lexicon


class State(StrEnum):
    OPEN = "open"
    REVEALED = "revealed"
    """It was played out, and has places."""
    VOID = "void"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    CANCELLED = "cancelled"
    """By a moderator."""


class Move(NamedTuple):
    kind: str
    """One of the game's own names for what a player can do. It is stored."""
    player: Person
    at: datetime
    text: str = ""
    """What the player entered. It may be secret, so it is not logged."""


class Stored(NamedTuple):
    """A game as the engine keeps it."""

    seats: tuple[Seat, ...]
    closes_at: datetime
    state: State
    details: Mapping[str, Any]
    """Whatever else the game needs, as JSON. It must name nobody: `forget` erases only seats."""


class Game(Protocol):
    """An immutable value. Each change returns the next, or raises the `Mistake` that forbids it."""

    name: ClassVar[str]
    """It is stored, so it must never change."""

    @property
    def seats(self) -> tuple[Seat, ...]:
        """The host's is first. A seat keeps its position."""

    @property
    def state(self) -> State: ...

    @property
    def against_bots(self) -> bool: ...

    @property
    def needs_offer(self) -> bool:
        """Whether somebody has begun, and the game cannot go on without its public message."""

    @classmethod
    def restore(cls, stored: Stored, lexicon: Lexicon) -> Self: ...

    def stored(self) -> Stored: ...

    def apply(self, move: Move) -> Self: ...

    def at(self, now: datetime, excused: Excused) -> Self:
        """Return the game as time leaves it."""

    def next_change(self, now: datetime) -> datetime:
        """Return when time alone will next change an open game."""

    def places(self) -> Mapping[int, int]:
        """Return a revealed game's places, by the position of each seat that counts."""

    def forfeit(self, player_id: int, now: datetime, forgotten: bool = False) -> Self:
        """Return the game without a player who is barred, or whose seat is to lose their id."""

    def cancelled(self) -> Self:
        """Return an open game ended by a moderator, with no result."""

    def unseen(self, now: datetime) -> Self:
        """Return the game once its public message is gone for good."""


class Serial(ABC):
    """A game that is told in chapters, each in a message of its own."""

    chapter: int
    closes_at: datetime
    """Until then, time does not change it."""

    @abstractmethod
    def held_up(self, now: datetime) -> Self:
        """Return it as time leaves it past `closes_at`, while its channel is still owed news."""

    @property
    @abstractmethod
    def has_interlude(self) -> bool:
        """Whether this chapter has come to something that is posted before the next."""


def chapter_of(game: Game) -> int:
    return game.chapter if isinstance(game, Serial) else 0


def has_seat(game: Game, player_id: int) -> bool:
    return any(seat.player_id == player_id for seat in game.seats)
