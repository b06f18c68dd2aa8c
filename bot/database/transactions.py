"""Transactions, on SQLite or PostgreSQL, each with a time limit.

A transaction runs whole on a worker thread. An async driver returns to the event loop several times
for every statement, which makes settling a match three times as slow.
"""

import asyncio
import os
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import Any, Concatenate, Generic, ParamSpec, Self, TypeVar

from sqlalchemy import Column, Connection, Engine, LargeBinary, MetaData, Table, exc, select

from bot.database import migrating, postgres, sqlite
from bot.database.dialects import lift_time_limit
from bot.database.errors import DiskFull, StorageError
from bot.hosting.errors import SetupError

P = ParamSpec("P")
T = TypeVar("T")

Location = Path | str | None
"""An SQLite file, a PostgreSQL URL, or None for SQLite in memory."""

TIMEOUT_SECONDS = 5.0
LONG_TIMEOUT_SECONDS = 600.0

_DEADLOCK = "40P01"
_DISK_FULL = ("53100", "SQLITE_FULL", "SQLITE_IOERR_WRITE")
_SCRATCH = Table("wordpoker_health_check", MetaData(), Column("filling", LargeBinary))
_SCRATCH_BYTES = 128 * 1024


class Database:
    """Runs functions as transactions. Connects lazily, and leaves migrating to `open_database`."""

    def __init__(self, location: Location) -> None:
        self._failing = False
        if isinstance(location, str):
            self.writer, self.reader = postgres.engines(location)
            self._interrupt = postgres.interrupt
            self._writing = self._reading = ThreadPoolExecutor(postgres.CONNECTIONS, "database")
        else:
            self.writer, self.reader = sqlite.engines(location)
            self._interrupt = sqlite.interrupt
            self._writing = ThreadPoolExecutor(1, "writing")
            self._reading = (
                ThreadPoolExecutor(sqlite.READERS, "reading") if location else self._writing
            )

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return what a query finds in one snapshot, or raise `StorageError`."""
        return await self._run(
            TIMEOUT_SECONDS, self.reader, lambda connection: query(connection, *args, **kwargs)
        )

    async def write(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Return a change's result once it is committed, or raise `StorageError`.

        A change must be harmless to repeat: a lost connection or a deadlock runs the change again.
        """
        return await self._run(
            TIMEOUT_SECONDS, self.writer, lambda connection: change(connection, *args, **kwargs)
        )

    async def write_at_length(
        self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Do as `write` does, but allow ten minutes, for a change that may touch every row."""

        def without_time_limit(connection: Connection) -> T:
            lift_time_limit(connection)
            return change(connection, *args, **kwargs)

        return await self._run(LONG_TIMEOUT_SECONDS, self.writer, without_time_limit)

    async def answers(self) -> bool:
        """Return whether the database can be read and written.

        The database is tried only after a failure, so that an idle database can sleep. Other
        queries prove no recovery: on a full disk, reads work, and so do writes that change nothing.
        """
        if self._failing:
            with suppress(StorageError):
                await self.read(lambda connection: connection.execute(select(1)).one())
                await self.write(_write_scratch_table)
                self._failing = False
        return not self._failing

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.to_thread(self.close)

    def close(self) -> None:
        for threads, engine in ((self._reading, self.reader), (self._writing, self.writer)):
            threads.shutdown(cancel_futures=True)
            engine.dispose()

    async def _run(self, seconds: float, engine: Engine, work: Callable[[Connection], T]) -> T:
        transaction = _Transaction(engine, work, self._interrupt)
        threads = self._writing if engine is self.writer else self._reading
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(threads, transaction.run)
        except TimeoutError:
            self._failing = True
            raise StorageError(f"no answer in {seconds:g} seconds") from None
        except StorageError:
            self._failing = True
            raise
        finally:
            transaction.abandon()


def _write_scratch_table(connection: Connection) -> None:
    """Write more than a move does, and leave nothing behind."""
    _SCRATCH.create(connection)
    connection.execute(_SCRATCH.insert(), {"filling": os.urandom(_SCRATCH_BYTES)})
    _SCRATCH.drop(connection)


class _Transaction(Generic[T]):
    """A transaction that another thread can `abandon`, after which no commit begins."""

    def __init__(
        self, engine: Engine, work: Callable[[Connection], T], interrupt: Callable[[Any], None]
    ) -> None:
        self._engine, self._work, self._interrupt = engine, work, interrupt
        self._abandoned = False
        self._in_use: object = None
        self._lock = threading.Lock()

    def run(self) -> T:
        with storage_errors():
            try:
                return self._attempt()
            except exc.DBAPIError as error:
                deadlock = _code_of(error) == _DEADLOCK
                if self._abandoned or not (error.connection_invalidated or deadlock):
                    raise
            return self._attempt()

    def abandon(self) -> None:
        with self._lock:
            self._abandoned = True
            if self._in_use:
                self._interrupt(self._in_use)

    def _attempt(self) -> T:
        with self._engine.connect() as connection:
            with self._lock:
                self._raise_if_abandoned()
                self._in_use = connection.connection.driver_connection
            try:
                with connection.begin():
                    result = self._work(connection)
                    self._raise_if_abandoned()
                    return result
            finally:
                with self._lock:  # Back in the pool, the connection may serve another transaction.
                    self._in_use = None

    def _raise_if_abandoned(self) -> None:
        if self._abandoned:
            raise StorageError("nobody is waiting for it any more")


@asynccontextmanager
async def open_database(location: Location) -> AsyncIterator[Database]:
    """Yield the database, created or migrated as needed, or raise an explaining `SetupError`."""
    if isinstance(location, Path):
        await asyncio.to_thread(sqlite.prepare, location)
    async with Database(location) as database:
        with as_setup_errors():
            await database.write_at_length(migrating.migrate)
        yield database


@contextmanager
def as_setup_errors() -> Iterator[None]:
    """Turn a `StorageError` into a `SetupError` that tells the bot's owner what to check."""
    try:
        yield
    except DiskFull as error:
        raise SetupError(f"The database's disk is full ({error}). Free some space.") from None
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
        cause = str(error.orig).partition("\n")[0]
        raise (DiskFull if _code_of(error) in _DISK_FULL else StorageError)(cause) from None
    except exc.TimeoutError:
        raise StorageError("every connection is busy") from None


def _code_of(error: exc.DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None) or getattr(error.orig, "sqlite_errorname", None)
