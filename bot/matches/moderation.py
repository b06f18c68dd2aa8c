"""What a feature lets a server's moderators see of its games, and do to them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from bot.matches.rack_scores import Sample
from bot.messaging.people import Person
from bot.servers.server import Server

NAMED = 10
"""How many of a game's players are named."""


class Played(NamedTuple):
    """A game, open or finished, as a moderator is shown it."""

    id: int
    title: str
    """What kind of game it is, as a message to translate."""
    at: datetime | None
    """When it ended."""
    channel_id: int
    players: tuple[Person, ...]
    """The first of them, best first once it has ended."""
    size: int
    """How many played."""
    counts: bool
    """Whether it has a result that stands, and can be voided."""


class Games(Protocol):
    """Some games of one server. Whatever is passed, none of these reaches another's."""

    def counted(
        self, connection: Connection, server: Server, player_id: int | None, most: int
    ) -> list[Played]:
        """Return the latest whose results stand, of one player or of all."""

    def under_way(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Played]: ...

    def find(self, connection: Connection, server: Server, game_id: int) -> Played | None: ...

    def void(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        """Take back all that a result gave, and return whether it still stood."""

    def cancel(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        """End a game with no result, and return whether it was still open."""

    def expel(self, connection: Connection, server: Server, player_id: int, now: datetime) -> None:
        """Take a player out of those that are under way."""


@dataclass(frozen=True)
class ReviewSamples:
    """A source of words for a review."""

    title: str
    of_player: Callable[[Connection, Server, int, int], list[Sample]]
    """Returns up to so many of a player's latest words in a server."""
    of_others: Callable[[Connection, Server, int, int], list[Sample]]
    """The same for everybody else."""
