"""The ids of open games' live messages, so that other deletions in a server cost no query."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, select

from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.hosting.timetable import Timetable
from bot.play.match import Match
from bot.play.mistakes import NoSuchMatch
from bot.play.store import IS_OPEN
from bot.play.tables import matches

_DELETIONS = "deleted messages"


class LiveMessages:
    """Calls `on_deleted(match_id, message_id)` for a deleted live message, until that succeeds."""

    def __init__(
        self,
        database: Database,
        timetable: Timetable,
        on_deleted: Callable[[int, int], Awaitable[object]],
    ) -> None:
        self._database, self._timetable, self._on_deleted = database, timetable, on_deleted
        self._watched: dict[int, tuple[int, int]] = {}
        """Maps each live message's id to the ids of its match and its channel."""
        self._deleted: dict[int, int] = {}
        self.jobs = Routine("live messages", self._reload), Routine(_DELETIONS, self._report)

    def watch(self, match: Match[Any]) -> None:
        if match.message_id and match.is_open:
            self._watched[match.message_id] = match.id, match.place.channel_id
        elif match.message_id:
            self._watched.pop(match.message_id, None)

    def deleted(self, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            if watched := self._watched.pop(message_id, None):
                self._deleted[message_id] = watched[0]
                self._timetable.wake(_DELETIONS)

    def channel_deleted(self, channel_id: int) -> None:
        self.deleted([each for each, (_, at) in self._watched.items() if at == channel_id])

    async def _reload(self) -> None:
        known = set(self._watched)
        stored = await self._database.read(_stored_messages)
        for message_id in known - stored.keys():
            self._watched.pop(message_id, None)
        self._watched |= stored

    async def _report(self) -> None:
        for message_id, match_id in list(self._deleted.items()):
            with suppress(NoSuchMatch):
                await self._on_deleted(match_id, message_id)
            del self._deleted[message_id]


def _stored_messages(connection: Connection) -> dict[int, tuple[int, int]]:
    c = matches.c
    query = select(c.message_id, c.id, c.channel_id).where(IS_OPEN, c.message_id.is_not(None))
    return {row.message_id: (row.id, row.channel_id) for row in connection.execute(query)}
