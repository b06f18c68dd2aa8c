"""One playing of a game: where it is played, its public message, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

from bot.messaging.people import Place
from bot.play.game import Game
from bot.play.seat import Seat

G = TypeVar("G", bound=Game, covariant=True)


class Friendly(StrEnum):
    """Why a match does not count. The values are stored."""

    NO_SERVER = "no server"
    BOARDS_OFF = "boards off"
    DAILY_LIMIT = "daily limit"
    OUTAGE = "outage"
    AGAINST_BOTS = "solo"
    VOIDED = "voided"
    NOT_A_CONTEST = "not a contest"
    """The game counts for nothing, or had only one player."""


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


class Result(NamedTuple):
    """What a finished match gave one seat."""

    place: int
    rating_before: int | None = None
    rating_after: int | None = None
    rated_on: str | None = None
    """The name of the game whose own board or record this is in. None is the rounds' board."""


@dataclass(frozen=True)
class Match(Generic[G]):
    """A game, with all that the runtime keeps beside it."""

    id: int
    """The id of the request that opened the match."""
    place: Place
    language: str
    game: G
    message_id: int | None = None
    """The live message, which shows the current stage."""
    version: int = 0
    """Goes up whenever the live message needs redrawing, so that a stale drawing is noticed."""
    deletions: int = 0
    """How often the current stage's message has been deleted."""
    friendly: Friendly | None = None
    score: Record = field(default_factory=Record)
    """In a game for two, the first player's running record against the second."""
    results: Mapping[int, Result] = field(default_factory=dict)
    """By the position of each seat that counted."""
    ended_at: datetime | None = None
    new_board_set_id: int | None = None
    """The server's set of boards when the match ended, if a reset had replaced the first set."""
    invited: tuple[int, ...] = ()
    """The people whom the first message invites. They are known only while it is being sent."""
    pinged: tuple[int, ...] = ()
    """Those among `invited` who may be notified."""
    loaded_positions: tuple[int, ...] | None = None
    """If only some seats were loaded, the stored position of each."""

    @property
    def is_open(self) -> bool:
        return self.game.is_open

    @property
    def placed(self) -> list[tuple[Seat, Result]]:
        """The seats that counted, in the order that they sat."""
        return [(self.game.seats[at], result) for at, result in sorted(self.results.items())]

    @property
    def best_first(self) -> list[tuple[Seat, Result]]:
        return sorted(self.placed, key=lambda each: each[1].place)
