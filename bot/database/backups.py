"""Backing up and restoring. A backup is an SQLite file, whatever the live database is.

Everything runs on the calling thread, so that a signal stops it at once.
"""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Any, BinaryIO

from sqlalchemy import Column, ColumnElement, Connection, DefaultClause, MetaData, Table, inspect

from bot.database import hash_key, migrating, sqlite
from bot.database.dialects import lift_time_limit
from bot.database.errors import StorageError
from bot.database.transactions import Database, as_setup_errors, storage_errors
from bot.hosting.errors import SetupError

_BATCH = 2_000
_ANOTHER_FOLDER = "Free some space there, or try another folder."
_ANOTHER_TMPDIR = "Free some space there, or set TMPDIR to another folder."

# Merely starting the bot fills these columns of `servers`, so they do not count as data.
_SET_AUTOMATICALLY = ("id", "left_at", "greeted")
_SERVER_DEFAULTS = {"boards": True, "time_zone": "UTC"}
"""The defaults of a server's row that the schema itself does not hold."""


def back_up(location: Path | str, to: Path | BinaryIO) -> int:
    """Copy a snapshot of a database to a new file or a stream, and return the number of rows."""
    if isinstance(to, Path) and to.exists():
        raise SetupError(f"{to} already exists, and was left alone. Choose a new name.")
    if isinstance(location, Path) and not location.is_file():
        raise SetupError(f"There is no database at {location} yet. Check DATABASE_URL.")
    if isinstance(to, Path):
        # Written aside and then moved, so that half a backup never passes for a whole one.
        with _writing(to, _ANOTHER_FOLDER), _draft_in(to.parent) as draft:
            rows = _write_draft(location, draft)
            draft.rename(to)
        return rows
    with _writing(gettempdir(), _ANOTHER_TMPDIR), _draft_in(None) as draft:
        rows = _write_draft(location, draft)
        with draft.open("rb") as whole, _writing("Standard output", "The backup is incomplete."):
            shutil.copyfileobj(whole, to)
            to.flush()
    return rows


def restore(backup: Path | BinaryIO, location: Path | str) -> int:
    """Fill an empty database from a backup, all or nothing, and return the number of rows."""
    with ExitStack() as stack:
        # A backup from an earlier release is upgraded on a copy, so that the file stays as it is.
        with _writing(gettempdir(), _ANOTHER_TMPDIR):
            draft = stack.enter_context(_draft_in(None))
            _read_into(draft, backup)
            source = stack.enter_context(closing(Database(draft)))
            with source.writer.begin() as upgrading:
                migrating.migrate(upgrading)
                names = table_names(upgrading)
        if isinstance(location, Path):
            sqlite.prepare(location)
        with (
            closing(Database(location)) as target,
            _using_the_database(),
            source.reader.begin() as reading,
            target.writer.begin() as writing,
        ):
            lift_time_limit(writing)
            migrating.migrate(writing)
            return copy(reading, writing, names)


def table_names(draft: Connection) -> set[str]:
    """Return the bot's table names. They come from a draft: a live database may hold others."""
    return set(inspect(draft).get_table_names()) - {"alembic_version"}


def copy(reading: Connection, writing: Connection, names: set[str]) -> int:
    copied = 0
    for table in _empty_tables(writing, names):
        for batch in _batches(reading, table):
            writing.execute(table.insert(), batch)
            copied += len(batch)
    return copied


@contextmanager
def _draft_in(parent: Path | None) -> Iterator[Path]:
    """Yield an empty file that only this user can read, under `parent` or else in TMPDIR."""
    with TemporaryDirectory(prefix=".wordpoker-", dir=parent) as folder:
        draft = Path(folder, "backup.db")
        draft.touch(0o600)  # The finished backup keeps this mode.
        yield draft


def _write_draft(location: Path | str, draft: Path) -> int:
    with ExitStack() as stack:
        with _using_the_database():
            source = stack.enter_context(closing(Database(location)))
            reading = stack.enter_context(source.reader.connect())
            lift_time_limit(reading)
            revision = migrating.revision_of(reading)
        if revision is None:
            raise SetupError("The database holds nothing yet. Check DATABASE_URL.")
        with closing(Database(draft)) as target, target.writer.begin() as writing:
            migrating.migrate(writing, revision)
            return copy(reading, writing, table_names(writing))


def _read_into(draft: Path, backup: Path | BinaryIO) -> None:
    if isinstance(backup, Path):
        if not backup.is_file():
            raise SetupError(f"There is no file at {backup}. Give the path of a backup.")
        _require_backup(backup, str(backup))
        sqlite.copy(backup, draft)
    else:
        with draft.open("wb") as file:
            shutil.copyfileobj(backup, file)
        _require_backup(draft, "Standard input")


def _require_backup(file: Path, name: str) -> None:
    if damage := sqlite.damage_in(file):
        raise SetupError(f"{name} is damaged, cut short or not a database ({damage}).")
    if sqlite.format_of(file) is None:
        raise SetupError(f"{name} is not a Word Poker backup. The backup command makes one.")


def _batches(reading: Connection, table: Table) -> Iterator[list[dict[str, Any]]]:
    with _using_the_database():
        found = reading.execute(table.select().execution_options(yield_per=_BATCH))
        for batch in found.partitions():
            yield [row._asdict() for row in batch]


@contextmanager
def _using_the_database() -> Iterator[None]:
    with as_setup_errors(), storage_errors():
        yield


@contextmanager
def _writing(what: os.PathLike[str] | str, fix: str) -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except (OSError, sqlite3.Error, StorageError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SetupError(f"{what} cannot be written ({cause}). {fix}") from None


def _empty_tables(connection: Connection, names: set[str]) -> list[Table]:
    """Return the bot's tables in this database, parents first. Refuse if any holds data."""
    lift_time_limit(connection)
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in names)
    servers = found.tables["servers"]
    untouched = (
        _has_default_value(each) for each in servers.c if each.name not in _SET_AUTOMATICALLY
    )
    connection.execute(servers.delete().where(*untouched))
    if hash_key.table.name in found.tables:  # The backup's hashes need the backup's key.
        connection.execute(hash_key.table.delete())
    if any(connection.execute(each.select().limit(1)).first() for each in found.tables.values()):
        raise SetupError(
            "The database already holds data, and was left untouched. "
            "Point DATABASE_URL at an empty one."
        )
    return found.sorted_tables


def _has_default_value(column: Column[Any]) -> ColumnElement[bool]:
    default = column.server_default
    first = default.arg if isinstance(default, DefaultClause) else _SERVER_DEFAULTS.get(column.name)
    return column.is_not_distinct_from(first)
