"""Matches, as a server's moderators see and change them."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from bot.database.dialects import lock
from bot.matches import store, voiding
from bot.matches.changes import Changes
from bot.matches.friendly import Friendly
from bot.matches.game import State
from bot.matches.match import Match, Result
from bot.matches.moderation import Played
from bot.matches.tables import matches, players, seats
from bot.messaging.people import Person
from bot.servers.server import Server

LOOKED_THROUGH = 5_000
"""A server's rated matches are sought among this many of its latest."""


def latest_rated(
    connection: Connection, server: Server, player_id: int | None, most: int
) -> list[int]:
    """Return the ids of a player's latest rated matches in a server, or of anybody's."""
    if player_id:
        theirs = select(seats.c.match_id).filter_by(
            player_id=player_id, rated_in=server.board_set_id
        )
        return list(connection.scalars(theirs.order_by(seats.c.rated_at.desc()).limit(most)))
    here = select(*matches.c["id", "state", "friendly"]).filter_by(server_id=server.id)
    c = here.order_by(matches.c.id.desc()).limit(LOOKED_THROUGH).subquery().c
    rated = select(c.id).where(c.state == State.REVEALED.value, c.friendly.is_(None))
    return list(connection.scalars(rated.order_by(c.id.desc()).limit(most)))


@dataclass(frozen=True)
class Overseen:
    changes: Changes

    def counted(
        self, connection: Connection, server: Server, player_id: int | None, most: int
    ) -> list[Played]:
        ids = latest_rated(connection, server, player_id, most)
        return list(map(self._played, self.changes.store.several(connection, ids)))

    def under_way(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Played]:
        return list(map(self._played, self._open(connection, server, player_id)))

    def find(self, connection: Connection, server: Server, game_id: int) -> Played | None:
        match = self._here(connection, server, game_id)
        return self._played(match) if match else None

    def void(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        lock(connection, game_id)
        match = self._here(connection, server, game_id)
        if match is None or not self._played(match).counts:
            return False
        kind = self.changes.store.kinds[match.game.name]
        if kind.on_void:
            kind.on_void(connection, partial(self.changes.amend, connection, now=now), match)
        lock(connection, server.id)
        board = kind.standings
        voiding.take_back(connection, players if board is None else board, server, match)
        unrated = {position: Result(each.place) for position, each in match.results.items()}
        voided = replace(match, friendly=Friendly.VOIDED, results=unrated)
        store.save(connection, voided, match, now)
        return True

    def cancel(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        lock(connection, game_id)
        match = self._here(connection, server, game_id)
        if match is None or not match.is_open:
            return False
        self.changes.amend(connection, game_id, lambda game: game.cancelled(), now)
        return True

    def expel(self, connection: Connection, server: Server, player_id: int, now: datetime) -> None:
        playing = [match.id for match in self._open(connection, server, player_id)]
        self.changes.forfeit(connection, playing, player_id, now, forgotten=False)

    def _open(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Match[Any]]:
        if player_id is None:
            return self.changes.store.open_in_server(connection, server.id)
        theirs = self.changes.store.open_for(connection, [player_id])
        return [match for match in theirs if match.place.server_id == server.id]

    def _here(self, connection: Connection, server: Server, match_id: int) -> Match[Any] | None:
        match = self.changes.store.find(connection, match_id)
        return match if match and match.place.server_id == server.id else None

    def _played(self, match: Match[Any]) -> Played:
        seated = [seat for seat, _ in match.best_first] or match.game.seats
        people = tuple(Person(seat.player_id or 0, seat.name) for seat in seated)
        return Played(
            match.id,
            self.changes.store.kinds[match.game.name].title,
            match.ended_at,
            match.place.channel_id,
            people,
            len(seated),
            counts=bool(match.results) and match.friendly is None,
        )
