"""Events that recur in each server, such as the morning recap. Each happens once when it is due."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import Column, Connection, Row, select, update

from bot.database.dialects import lock
from bot.database.jobs import DueRows
from bot.database.transactions import Database
from bot.hosting.timetable import Timetable
from bot.messaging import outbox
from bot.servers import store
from bot.servers.server import Server

_DISCORDS_EPOCH = datetime(2015, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class ServerEvent:
    """An event whose next time is a column of the servers table."""

    due_at: Column[datetime]
    happen: Callable[[Connection, Server, Row[Any], datetime], Mapping[str, object]]
    """Called with the locked server and its row. Returns new values, the due time among them."""
    wakes: tuple[str, ...] = (outbox.JOB,)
    """The scheduler's jobs that `happen` may give work to."""

    def job(self, database: Database, timetable: Timetable) -> DueRows:
        async def run(server_id: int, now: datetime) -> None:
            await database.write(self._happen_if_due, server_id, now)
            for job in (self.due_at.name, *self.wakes):
                timetable.wake(job)

        c = store.table.c
        return DueRows(self.due_at.name, run, c.id, self.due_at, c.id, (c.left_at.is_(None),))

    def _happen_if_due(self, connection: Connection, server_id: int, now: datetime) -> None:
        lock(connection, server_id)
        due = select(store.table).filter_by(id=server_id).where(self.due_at <= now)
        if row := connection.execute(due).first():  # Another copy of the bot may have come first.
            changes = self.happen(connection, store.server_of(row), row, now)
            connection.execute(update(store.table).filter_by(id=server_id).values(**changes))


def new_id(now: datetime) -> int:
    """Return an id for a match that an event opens. It sorts among the ids that Discord gives."""
    return (now - _DISCORDS_EPOCH) // timedelta(milliseconds=1) << 22 | secrets.randbits(22)
