"""One playing of a game: where, in which language, and what came of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Generic, NamedTuple, TypeVar

from bot.matches.friendly import Friendly
from bot.matches.game import Game, State
from bot.matches.ratings import Record
from bot.matches.seat import Seat
from bot.messaging.people import Place

G = TypeVar("G", bound=Game, covariant=True)


class Result(NamedTuple):
    place: int
    rating_before: int | None = None
    rating_after: int | None = None
    rated_on: str | None = None
    """The game whose own board it was rated on. Rounds share one, which has no name."""


@dataclass(frozen=True)
class Match(Generic[G]):
    id: int
    """That of the request which opened it."""
    place: Place
    language: str
    game: G
    message_id: int | None = None
    """The public message that shows it."""
    friendly: Friendly | None = None
    score: Record = field(default_factory=Record)
    """Between two players, the first's running record against the second."""
    results: Mapping[int, Result] = field(default_factory=dict)
    """By the position of each seat that counted."""
    ended_at: datetime | None = None
    new_board_set_id: int | None = None
    """Its server's when it ended. The next reset erases it with that board set's boards."""
    called: tuple[int, ...] = ()
    """Whom its offer calls for. It is filled in only when the offer is first sent."""
    pinged: tuple[int, ...] = ()
    """Those of them who may be notified."""

    @property
    def is_open(self) -> bool:
        return self.game.state is State.OPEN

    @property
    def placed(self) -> list[tuple[Seat, Result]]:
        """The seats that counted, in the order that they sat."""
        return [(self.game.seats[at], result) for at, result in sorted(self.results.items())]

    @property
    def best_first(self) -> list[tuple[Seat, Result]]:
        return sorted(self.placed, key=lambda each: each[1].place)
