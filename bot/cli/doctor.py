"""`wordpoker doctor`."""

import asyncio
import os

from bot.database import migrating, sqlite
from bot.database.transactions import Database, told_to_the_owner
from bot.gateway import checkup
from bot.hosting.errors import SetupError
from bot.hosting.findings import Finding
from bot.hosting.settings import Settings


async def doctor(channel_id: int | None) -> bool:
    """Print a line for each check, and return whether all is well."""
    try:
        settings = Settings.load()
    except SetupError as error:
        return _say(Finding("Settings", str(error), fine=False))
    fine = _say(Finding("Settings", "read"))
    try:
        fine &= _say(Finding("Database", await _check_database(settings)))
    except SetupError as error:
        fine &= _say(Finding("Database", str(error), fine=False))
    try:
        async for found in checkup.findings(settings.require_token(), channel_id):
            if isinstance(found, Finding):
                fine &= _say(found)
            else:
                print(f"Add the bot to a server: {found.link}")
    except SetupError as error:
        fine &= _say(Finding("Token", str(error), fine=False))
    return fine


async def _check_database(settings: Settings) -> str:
    location = settings.database
    if location is None:
        return "in memory, because LEADERBOARDS is off"
    if isinstance(location, str):
        async with Database(location) as database:
            with told_to_the_owner():
                await database.read(migrating.revision_of)
        return "PostgreSQL answers"
    settings.require_lasting_disk()
    if location.exists():
        await asyncio.to_thread(sqlite.inspect, location)
    nearest = next(path for path in location.resolve().parents if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise SetupError(f"{nearest} is not a writable folder. Point DATABASE_URL somewhere else.")
    return f"SQLite at {location}" + ("" if location.exists() else ", to be created at the start")


def _say(finding: Finding) -> bool:
    print(finding, flush=True)
    return finding.fine
