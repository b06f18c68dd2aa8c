"""Tournaments, as a server's moderators see and change them."""

from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select, true

from bot.database.dialects import lock
from bot.features.tournaments import store
from bot.features.tournaments.changes import Changes
from bot.features.tournaments.keeping import entered_by
from bot.features.tournaments.rules.tournament import Stage, Tournament
from bot.features.tournaments.tables import entrants, tournaments, words
from bot.matches.moderation import NAMED, Played, ReviewSamples
from bot.matches.rack_scores import Sample
from bot.messaging.people import Person
from bot.servers import seasons
from bot.servers.server import Server
from scoring.wording import later


@dataclass(frozen=True)
class Overseen:
    changes: Changes

    def counted(
        self, connection: Connection, server: Server, player_id: int | None, most: int
    ) -> list[Played]:
        c = tournaments.c
        here = select(c.id).filter_by(
            server_id=server.id, board_set_id=server.board_set_id, counted=True
        )
        latest = here.where(_with(player_id)).order_by(c.id.desc()).limit(most)
        found = (self.find(connection, server, each) for each in connection.scalars(latest).all())
        return list(filter(None, found))

    def under_way(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Played]:
        return [_played(connection, each) for each in self._open(connection, server, player_id)]

    def find(self, connection: Connection, server: Server, game_id: int) -> Played | None:
        tournament = self._here(connection, server, game_id)
        return _played(connection, tournament) if tournament else None

    def void(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        lock(connection, game_id)
        lock(connection, server.id)
        tournament = self._here(connection, server, game_id)
        if tournament is None or not tournament.counted:
            return False
        player_ids = [each.player_id for each in store.entrants_of(connection, game_id)]
        seasons.revoke(connection, server, game_id, player_ids)
        store.save(connection, replace(tournament, stage=Stage.VOIDED, counted=False), None)
        return True

    def cancel(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        return self._here(connection, server, game_id) is not None and bool(
            self.changes.stop(connection, game_id, Stage.CANCELLED, now).queued
        )

    def expel(self, connection: Connection, server: Server, player_id: int, now: datetime) -> None:
        for each in self._open(connection, server, player_id):
            self.changes.remove(connection, each.id, player_id, now)

    def _open(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Tournament]:
        here = tournaments.c.server_id == server.id
        return self.changes.store.open_where(connection, here & _with(player_id))

    def _here(self, connection: Connection, server: Server, game_id: int) -> Tournament | None:
        tournament = self.changes.store.find(connection, game_id)
        return tournament if tournament and tournament.server_id == server.id else None


def _with(player_id: int | None) -> ColumnElement[bool]:
    return entered_by(player_id) if player_id else true()


def _played(connection: Connection, tournament: Tournament) -> Played:
    c = entrants.c
    first = select(c.player_id, c.name).filter_by(tournament_id=tournament.id)
    named = first.order_by(c.place.nulls_last(), c.joined_at).limit(NAMED)
    return Played(
        tournament.id,
        later("Tournament"),
        None if tournament.is_open else tournament.since,
        tournament.place.channel_id,
        tuple(Person(*row) for row in connection.execute(named)),
        store.count(connection, tournament.id),
        tournament.counted,
    )


def _samples(
    connection: Connection, server: Server, whose: ColumnElement[bool], most: int
) -> list[Sample]:
    """One that is under way counts too: that is when a moderator is asked to look."""
    c = tournaments.c
    query = (
        select(*words.c["millis", "score", "rare"])
        .join_from(tournaments, words)
        .where(c.server_id == server.id, store.KEPT, whose)
        .order_by(c.id.desc())
        .limit(most)
    )
    return [Sample(ms / 1000, score == 100, rare) for ms, score, rare in connection.execute(query)]


REVIEW_SAMPLES = ReviewSamples(
    later("Tournament racks"),
    lambda connection, server, id, most: _samples(
        connection, server, words.c.player_id == id, most
    ),
    lambda connection, server, id, most: _samples(
        connection, server, words.c.player_id != id, most
    ),
)
