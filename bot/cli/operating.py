"""`wordpoker doctor`, `backup` and `restore`."""

import asyncio
import os
from collections.abc import Awaitable
from pathlib import Path

from bot.database import backups, migrating, sqlite
from bot.database.transactions import Database, told_to_the_owner
from bot.hosting.errors import SetupError
from bot.hosting.settings import Settings


async def doctor() -> bool:
    """Print a line for each check, changing nothing, and return whether all is well."""
    try:
        settings = Settings.load()
    except SetupError as error:
        return _say("Settings", error)
    _say("Settings", "read")
    database_fine = _say("Database", await _attempt(_check_database(settings)))
    return await _check_discord(settings) and database_fine


async def back_up(file: Path) -> None:
    rows = await backups.back_up(_stored_database(), file)
    print(f"Backed up {rows:,} rows to {file}.")


async def restore(file: Path) -> None:
    rows = await backups.restore(file, _stored_database())
    print(f"Restored {rows:,} rows from {file}.")


def _stored_database() -> Path | str:
    location = Settings.load().database
    if location is None:
        raise SetupError("LEADERBOARDS is off, so nothing is stored. Set LEADERBOARDS=on first.")
    return location


async def _check_database(settings: Settings) -> str:
    location = settings.database
    if location is None:
        return "in memory, because LEADERBOARDS is off"
    if isinstance(location, str):
        async with Database(location) as database:
            with told_to_the_owner():
                await database.read(migrating.revision_of)
        return "PostgreSQL answers"
    if location.exists():
        await asyncio.to_thread(sqlite.inspect, location)
    nearest = next(path for path in location.resolve().parents if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise SetupError(f"{nearest} is not a writable folder. Point DATABASE_URL somewhere else.")
    if settings.disk_warning:
        raise SetupError(settings.disk_warning)
    return f"SQLite at {location}" + ("" if location.exists() else ", to be created at the start")


async def _check_discord(settings: Settings) -> bool:
    from bot.gateway.checkup import look_up
    from bot.gateway.permissions import INTENT_FIX

    try:
        app = await look_up(settings.require_token())
    except SetupError as error:
        return _say("Token", error)
    _say("Token", f"belongs to {app.name}")
    _say("Intent", "Message Content is on" if app.reads_messages else SetupError(INTENT_FIX))
    print(f"Add the bot to a server: {app.invite}")
    return app.reads_messages


async def _attempt(check: Awaitable[str]) -> str | SetupError:
    try:
        return await check
    except SetupError as error:
        return error


def _say(subject: str, finding: str | SetupError) -> bool:
    fine = isinstance(finding, str)
    print(f"{'ok ' if fine else 'FIX'} {subject}: {finding}")
    return fine
