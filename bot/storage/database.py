"""Transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, exc, select
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.errors import SetupError, StorageError
from bot.storage import postgres, schema, sqlite

P = ParamSpec("P")
T = TypeVar("T")

Location = Path | str | None
"""An SQLite file, a PostgreSQL URL, or None for SQLite in memory."""

_DEADLOCK = "40P01"


class Database:
    def __init__(self, location: Location) -> None:
        """Connect lazily, to a database as it stands. The bot itself uses `open_database`."""
        self.writer, self.reader = (
            postgres.engines(location) if isinstance(location, str) else sqlite.engines(location)
        )

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return what a query finds in one snapshot, or raise `StorageError`."""
        return await _transact(self.reader, lambda connection: query(connection, *args, **kwargs))

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return a change's result once it is committed, or raise `StorageError`.

        A change must be harmless to repeat: it is run again if the connection was lost.
        """
        return await _transact(self.writer, lambda connection: change(connection, *args, **kwargs))

    async def ping(self) -> None:
        await self.read(lambda connection: connection.execute(select(1)).one())

    async def close(self) -> None:
        await self.reader.dispose()
        await self.writer.dispose()


@asynccontextmanager
async def open_database(location: Location) -> AsyncIterator[Database]:
    """Open a database, creating or migrating it, or raise the `SetupError` that says why not."""
    if isinstance(location, Path):
        await asyncio.to_thread(sqlite.prepare, location)
    database = Database(location)
    try:
        try:
            await database.write(schema.migrate)
        except StorageError as error:
            raise unusable(error) from None
        yield database
    finally:
        await database.close()


def unusable(error: StorageError) -> SetupError:
    return SetupError(
        f"The database cannot be used ({error}). Check DATABASE_URL, and that the database is up."
    )


async def _transact(engine: AsyncEngine, work: Callable[[Connection], T], retry: bool = True) -> T:
    try:
        async with engine.begin() as connection:
            return await connection.run_sync(work)
    except exc.DBAPIError as error:
        deadlocked = getattr(error.orig, "sqlstate", None) == _DEADLOCK
        if retry and (error.connection_invalidated or deadlocked):
            return await _transact(engine, work, retry=False)
        # Only the first line: PostgreSQL goes on to quote the row, which may hold a secret word.
        raise StorageError(str(error.orig).partition("\n")[0]) from None
    except exc.TimeoutError:
        raise StorageError("every connection is busy") from None
