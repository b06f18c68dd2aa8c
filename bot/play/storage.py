"""The port through which a move loads and saves its game."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Protocol

from sqlalchemy import Connection

from bot.play.match import Match
from bot.play.store import LoggedMove, MatchStore, is_logged, log_move


class Storage(Protocol):
    """Where one game is kept. A game with tables of its own implements this."""

    @property
    def id(self) -> int:
        """The Discord id to lock while the game changes."""

    def load(self, connection: Connection, now: datetime) -> Match[Any]: ...

    def save(
        self, connection: Connection, match: Match[Any], before: Match[Any], now: datetime
    ) -> datetime | None:
        """Write a changed game, and return when the scheduler must next look at it."""

    def is_logged(self, connection: Connection, request_id: int) -> bool: ...

    def log(self, connection: Connection, move: LoggedMove) -> None:
        """Remember a move that has been saved, so that a repeat of its request changes nothing."""


@dataclass(frozen=True)
class MatchRows:
    """The usual storage: one row in `matches`, read with all of its seats."""

    store: MatchStore
    id: int

    def load(self, connection: Connection, now: datetime) -> Match[Any]:
        return self.store.get(connection, self.id)

    def save(
        self, connection: Connection, match: Match[Any], before: Match[Any], now: datetime
    ) -> datetime | None:
        return self.store.save(connection, match, before, now)

    def is_logged(self, connection: Connection, request_id: int) -> bool:
        return is_logged(connection, self.id, request_id)

    def log(self, connection: Connection, move: LoggedMove) -> None:
        log_move(connection, move)


@dataclass(frozen=True)
class OwnSeat(MatchRows):
    """Storage for a word in a crowd: two seats are read, however many hundreds play.

    While time remains and another player is thinking, a word changes only its player's seat, and
    that other seat is all that the rules need to see. Otherwise every seat is read.
    """

    player_id: int

    def load(self, connection: Connection, now: datetime) -> Match[Any]:
        match = self.store.with_own_seat(connection, self.id, self.player_id)
        if match and len(match.game.seats) == 2 and now < match.game.closes_at:
            return match
        return super().load(connection, now)
