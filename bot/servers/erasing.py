"""Erasing a person or a server from every data owner's tables, without holding up anybody else.

One short transaction hides all of the rows and deletes a first batch, which usually is all of
them. The scheduler deletes any others, in this process or after a restart.
"""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from time import perf_counter

from sqlalchemy import Connection

from bot.database import erasures
from bot.database.dialects import lock
from bot.database.erasures import Erasure, Kind
from bot.database.jobs import Routine
from bot.database.personal_data import DataOwner
from bot.database.transactions import Database
from bot.hosting.timetable import Timetable
from bot.messaging.request import Request
from bot.servers import mod_log, store

JOB = "erasing"
DATA_OWNER = DataOwner((erasures.table,))

_LOCK_ID = 3  # Other locks are Discord ids, and none of those is this small.


@dataclass(frozen=True)
class Eraser:
    database: Database
    timetable: Timetable
    data_owners: Sequence[DataOwner]

    @property
    def job(self) -> Routine:
        return Routine(JOB, self._continue_erasing)

    async def forget(self, player_id: int, now: datetime) -> None:
        await self._begin(lambda connection: self._hide_person(connection, player_id, now))
        self.timetable.wake_all()  # Their games have ended, so messages are waiting.

    async def reset(self, server_id: int, request: Request) -> None:
        """Empty a server's boards and history. Its options, bars and unfinished games stay."""

        def hide(connection: Connection) -> Erasure:
            erasure = self._hide_server(connection, server_id, Kind.RESET)
            mod_log.note(connection, request, mod_log.ModAction.RESET_ALL)
            store.review_honours(connection, server_id, erasure.up_to)
            return erasure

        await self._begin(hide)
        self.timetable.wake_all()

    async def purge(self, server_id: int) -> None:
        """Erase everything about a server that removed the bot long ago."""
        await self._begin(
            lambda connection: self._hide_server(connection, server_id, Kind.DEPARTURE)
        )

    async def _begin(self, hide: Callable[[Connection], Erasure]) -> None:
        def begin(connection: Connection) -> None:
            erasure = hide(connection)
            erasures.begin(connection, erasure)
            self._erase_batch(connection, erasure)

        await self.database.write(begin)
        self.timetable.wake(JOB)

    async def _continue_erasing(self) -> None:
        start = perf_counter()
        if await self.database.write(self._erase_next_batch):
            # Rest for as long as the batch took, so that players get half of the database's time.
            await asyncio.sleep(perf_counter() - start)
            self.timetable.wake(JOB)

    def _hide_person(self, connection: Connection, player_id: int, now: datetime) -> Erasure:
        for data_owner in self.data_owners:
            data_owner.forget(connection, player_id, now)
        return Erasure(Kind.PERSON.value, player_id, 0, max(now, self.timetable.now()))

    def _hide_server(self, connection: Connection, server_id: int, kind: Kind) -> Erasure:
        retired = store.retire_board_set(connection, server_id)
        for data_owner in self.data_owners:
            data_owner.reset(connection, server_id)
        return Erasure(kind.value, server_id, retired, self.timetable.now())

    def _erase_next_batch(self, connection: Connection) -> bool:
        lock(connection, _LOCK_ID)
        if erasure := erasures.first(connection):
            self._erase_batch(connection, erasure)
        return erasure is not None

    def _erase_batch(self, connection: Connection, erasure: Erasure) -> None:
        if not self._delete_some(connection, erasure):
            erasures.end(connection, erasure)

    def _delete_some(self, connection: Connection, erasure: Erasure) -> bool:
        data_owners, owner_id = self.data_owners, erasure.owner_id
        if erasure.kind == Kind.PERSON:
            return any(data_owner.forget_some(connection, erasure) for data_owner in data_owners)
        return (
            any(
                erasures.delete_some(
                    connection, board, board.c.board_set_id == erasure.board_set_id
                )
                for data_owner in data_owners
                for board in data_owner.boards
            )
            or any(data_owner.reset_some(connection, owner_id) for data_owner in data_owners)
            or (
                erasure.kind == Kind.DEPARTURE
                and not store.has_returned(connection, owner_id, erasure.up_to)
                and any(data_owner.purge_some(connection, owner_id) for data_owner in data_owners)
            )
        )
