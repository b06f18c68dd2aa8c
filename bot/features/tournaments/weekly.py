"""Opening each server's weekly tournament, once."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, select, update

from bot.database.dialects import lock
from bot.database.jobs import DueRows
from bot.features.tournaments.announcing import Announcer
from bot.features.tournaments.changes import Changed
from bot.features.tournaments.rules.tournament import Stage, Terms, Tournament
from bot.features.tournaments.tables import tournaments
from bot.messaging.people import Place
from bot.servers import store as servers
from bot.servers.server import NOTICE

LATEST = timedelta(minutes=30)
"""How long past its time one is still opened, after an outage or behind another tournament."""
LEAST_NOTICE = timedelta(minutes=5)
"""How long people get to join one that is opened late."""

_JOB = "weekly tournaments"
_RETRY = timedelta(minutes=1)
_DISCORDS_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Weekly:
    announcer: Announcer

    @property
    def job(self) -> DueRows:
        c = servers.table.c
        return DueRows(_JOB, self._run, c.id, c.weekly_due_at, c.id, (c.left_at.is_(None),))

    async def _run(self, server_id: int, now: datetime) -> None:
        for changed in await self.announcer.database.write(self._open, server_id, now):
            self.announcer.follow(changed)
        self.announcer.timetable.wake(_JOB)

    def _open(self, connection: Connection, server_id: int, now: datetime) -> list[Changed]:
        lock(connection, server_id)
        table, server = servers.table, servers.get(connection, server_id)
        due = select(table).filter_by(id=server_id).where(table.c.weekly_due_at <= now)
        last = connection.execute(due).first()
        if last is None or server.weekly is None:
            return []
        this_server, (weekday, at, channel_id) = (
            update(table).filter_by(id=server_id),
            server.weekly,
        )
        starts_at = server.next_at(at, now - LATEST, weekday)
        # A change of time zone can bring the same evening round again.
        if server.today(starts_at) == last.weekly_held_on:
            starts_at = server.next_at(at, starts_at, weekday)
        if now < starts_at - NOTICE:
            connection.execute(this_server.values(weekly_due_at=starts_at - NOTICE))
            return []
        closes_at = starts_at if now < starts_at else now + LEAST_NOTICE
        place = Place(channel_id, server_id)
        new = Tournament(
            _id_at(now), place, server.language, Terms(), now, closes_at, timed=True, weekly=True
        )
        changes, retry = self.announcer.changes, this_server.values(weekly_due_at=now + _RETRY)
        running = changes.store.open_where(connection, tournaments.c.server_id == server_id)
        held = this_server.values(
            weekly_held_on=server.today(starts_at), weekly_due_at=server.next_notice(starts_at)
        )
        # One that was opened under an earlier setting is this week's, once it has begun.
        if earlier := next((each for each in running if each.weekly), None):
            connection.execute(retry if earlier.stage is Stage.LOBBY else held)
            return []
        displaced = [
            changes.stop(connection, each.id, Stage.CALLED_OFF, now)
            for each in running
            if each.place.channel_id == channel_id
            and each.timed
            and each.stage is Stage.LOBBY
            and each.closes_at > starts_at + LATEST
        ]
        opened = changes.open(connection, new, None, now)
        connection.execute(held if opened.tournament.id == new.id else retry)
        return [*displaced, opened]


def _id_at(now: datetime) -> int:
    """Return an id like Discord's, so that it sorts among those of the commands."""
    return (now - _DISCORDS_EPOCH) // timedelta(milliseconds=1) << 22 | secrets.randbits(22)
