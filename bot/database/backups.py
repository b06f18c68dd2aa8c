"""A backup is an SQLite file, whichever kind of database it came from or goes to."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, MetaData, Table, delete, exists, inspect, or_, select

from bot.database import migrating, sqlite
from bot.database.dialects import take_time
from bot.database.transactions import Database, open_database, storage_errors, told_to_the_owner
from bot.hosting.errors import SetupError

_BATCH = 2_000


async def back_up(location: Path | str, file: Path) -> int:
    """Copy one moment of a database to a new file, and return the number of rows."""
    if file.exists():
        raise SetupError(f"{file} already exists, and was left alone. Choose a new name.")
    if isinstance(location, Path) and not location.is_file():
        raise SetupError(f"There is no database at {location} yet. Check DATABASE_URL.")
    try:
        # Written aside and then moved, so that half a backup never passes for a whole one.
        with told_to_the_owner(), TemporaryDirectory(dir=file.parent) as folder:
            draft = Path(folder, "backup.db")
            draft.touch(0o600)
            async with Database(location) as source, Database(draft) as target:
                revision = await source.read(migrating.revision_of)
                if revision is None:
                    raise SetupError("The database holds nothing yet. Check DATABASE_URL.")
                await target.write(migrating.migrate, revision)
                rows = _copy(source, target, await target.read(_table_names))
            draft.rename(file)
    except OSError as error:
        raise SetupError(
            f"{file} cannot be written ({error.strerror}). Try another folder."
        ) from None
    return rows


async def restore(file: Path, location: Path | str) -> int:
    """Fill an empty database from a backup, all or nothing, and return the number of rows."""
    if not file.is_file():
        raise SetupError(f"There is no file at {file}. Give the path of a backup.")
    with TemporaryDirectory() as folder:
        # A backup from an earlier release is upgraded on a copy, so that the file stays as it is.
        draft = Path(folder, "backup.db")
        await asyncio.to_thread(sqlite.copy_backup, file, draft)
        async with open_database(draft) as source, open_database(location) as target:
            with told_to_the_owner():
                return _copy(source, target, await source.read(_table_names))


def _table_names(draft: Connection) -> set[str]:
    """Return the bot's tables in a draft's format. The real database may hold other programs'."""
    return set(inspect(draft).get_table_names()) - {"alembic_version"}


def _copy(source: Database, target: Database, names: set[str]) -> int:
    copied = 0
    with storage_errors(), source.reader.begin() as reading, target.writer.begin() as writing:
        take_time(reading)
        for table in _empty_tables(writing, names):
            found = reading.execute(select(table).execution_options(yield_per=_BATCH))
            for batch in found.partitions():
                writing.execute(table.insert(), [row._asdict() for row in batch])
                copied += len(batch)
    return copied


def _empty_tables(connection: Connection, names: set[str]) -> list[Table]:
    """Return the bot's tables as this database has them, parents first, or refuse if in use."""
    take_time(connection)
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in names)
    # A bot that has merely started has listed its servers. Only a chosen setting counts as data.
    servers = found.tables["servers"]
    c = servers.c
    chosen = or_(
        c.channels.is_not(None), c.recap_channel_id.is_not(None), ~c.boards, c.time_zone != "UTC"
    )
    connection.execute(delete(servers).where(~chosen))
    if any(connection.scalar(select(exists().select_from(t))) for t in found.tables.values()):
        raise SetupError(
            "The database already holds data, and was left untouched. "
            "Point DATABASE_URL at an empty one."
        )
    return found.sorted_tables
