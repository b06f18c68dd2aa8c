"""Transactions, on SQLite or PostgreSQL."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, Self, TypeVar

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

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.reader.dispose()
        await self.writer.dispose()


@asynccontextmanager
async def open_database(location: Location) -> AsyncIterator[Database]:
    """Open a database, creating or migrating it, or raise the `SetupError` that says why not."""
    if isinstance(location, Path):
        await asyncio.to_thread(sqlite.prepare, location)
    async with Database(location) as database:
        with told_to_the_owner():
            await database.write(schema.migrate)
        yield database


@contextmanager
def told_to_the_owner() -> Iterator[None]:
    """Turn a `StorageError` into the `SetupError` that says what to check."""
    try:
        yield
    except StorageError as error:
        fix = "Check DATABASE_URL, and that the database is up."
        raise SetupError(f"The database cannot be used ({error}). {fix}") from None


@contextmanager
def storage_errors() -> Iterator[None]:
    """Turn whatever the drivers raise into a `StorageError` that is safe to log."""
    try:
        yield
    except exc.DBAPIError as error:
        # Only the first line: PostgreSQL goes on to quote the row, which may hold a secret word.
        raise StorageError(str(error.orig).partition("\n")[0]) from None
    except exc.TimeoutError:
        raise StorageError("every connection is busy") from None


async def _transact(engine: AsyncEngine, work: Callable[[Connection], T]) -> T:
    async def attempt() -> T:
        async with engine.begin() as connection:
            return await connection.run_sync(work)

    with storage_errors():
        try:
            return await attempt()
        except exc.DBAPIError as error:
            if (
                not error.connection_invalidated
                and getattr(error.orig, "sqlstate", "") != _DEADLOCK
            ):
                raise
        return await attempt()
