"""Opening SQLite: one connection that writes, a few that read, and a check of the file first."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, QueuePool, create_engine, event

from bot.database.migrating import revision_of
from bot.hosting.errors import SetupError

BUSY_SECONDS = 5.0
READERS = 3


def engines(path: Path | None) -> tuple[Engine, Engine]:
    """Return a file's writing and reading engines. With no path, the database is in memory."""
    writer = _engine(path, 1, "BEGIN IMMEDIATE")
    return writer, _engine(path, READERS, "BEGIN") if path else writer


def interrupt(connection: Any) -> None:
    with suppress(sqlite3.ProgrammingError):  # The connection has just been closed.
        connection.interrupt()


def prepare(path: Path) -> None:
    """Create the file, or `inspect` the existing file, and switch on the write-ahead log."""
    if path.exists():
        inspect(path)
    with _explaining_errors(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        _use_write_ahead_log(path)


def inspect(path: Path) -> None:
    """Raise `SetupError` if the file is damaged or from a newer release. Nothing is written."""
    if damage := damage_in(path):
        raise SetupError(
            f"{path} is damaged, or is not a database ({damage}), and was left untouched. "
            "Move it aside, then restore a sound backup or start afresh."
        )
    format_of(path)


def damage_in(path: Path) -> str | None:
    with _explaining_errors(path), _read_only(path) as file:
        try:
            finding: str = file.execute("PRAGMA quick_check(1)").fetchone()[0]
        except sqlite3.OperationalError:
            raise  # The file is locked or out of reach, which is no sign of damage.
        except sqlite3.DatabaseError as error:
            finding = str(error)
    return None if finding == "ok" else finding.splitlines()[-1]


def format_of(path: Path) -> str | None:
    with (
        _explaining_errors(path),
        _read_only(path) as file,
        create_engine("sqlite://", creator=lambda: file).connect() as connection,
    ):
        return revision_of(connection)


def copy(path: Path, to: Path) -> None:
    """Copy a database with whatever is still in its write-ahead log."""
    with _read_only(path) as source, closing(sqlite3.connect(to)) as target:
        source.backup(target, pages=1_000, progress=lambda *_: None)  # Lets a signal be handled.


def _read_only(path: Path) -> closing[sqlite3.Connection]:
    address = f"{path.resolve().as_uri()}?mode=ro"
    return closing(sqlite3.connect(address, uri=True, timeout=BUSY_SECONDS))


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise SetupError(
            f"The database {path} cannot be opened ({error}). "
            "Make its folder writable, or point DATABASE_URL somewhere else."
        ) from None


def _use_write_ahead_log(path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)) as file:
        try:
            file.execute("PRAGMA journal_mode = WAL")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            # Another process is starting. The pragma does not wait for a lock, but BEGIN does.
            file.executescript("BEGIN IMMEDIATE; COMMIT; PRAGMA journal_mode = WAL")


def _engine(path: Path | None, connections: int, begin: str) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(path or ":memory:")),
        poolclass=QueuePool,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=2 * BUSY_SECONDS,
        hide_parameters=True,
        # The driver's own BEGIN comes too late to protect a read followed by a write.
        connect_args={"timeout": BUSY_SECONDS, "isolation_level": None, "check_same_thread": False},
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        for pragma in ("foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        if path is None:
            connection.execute("PRAGMA temp_store = MEMORY")

    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine
