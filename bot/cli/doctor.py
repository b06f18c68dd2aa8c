"""`wordpoker doctor`: check the settings, the word files, the database and the Discord app."""

import asyncio
import os

from bot.app.features import require_known_games
from bot.database import migrating, sqlite
from bot.database.transactions import Database, as_setup_errors
from bot.gateway.diagnostics import CheckResult, check_discord
from bot.hosting.errors import SetupError
from bot.hosting.settings import Settings
from scoring import BadWordFile, languages
from scoring.words.lists import read_dictionary, read_wide_list
from scoring.words.slurs import is_slur


async def doctor(channel_id: int | None) -> bool:
    """Print a line for each check, and return whether all is well."""
    try:
        settings = Settings.load()
        require_known_games(settings.games_off)
    except SetupError as error:
        return _report(CheckResult("Settings", fix=str(error)))
    passed = _report(CheckResult("Settings", "read"))
    passed &= _report(_check_words())
    try:
        passed &= _report(CheckResult("Database", await _check_database(settings)))
    except SetupError as error:
        passed &= _report(CheckResult("Database", fix=str(error)))
    try:
        async for result in check_discord(settings, channel_id):
            if isinstance(result, CheckResult):
                passed &= _report(result)
            else:
                print(f"Add the bot to a server: {result}")
    except SetupError as error:
        passed &= _report(CheckResult("Token", fix=str(error)))
    return passed


def _check_words() -> CheckResult:
    total = 0
    try:
        for code in languages():
            total += len(read_dictionary(code).entries)
            read_wide_list(code)
            is_slur("", code)  # This reads the list.
    except BadWordFile as error:
        return CheckResult("Words", fix=str(error))
    return CheckResult("Words", f"{total:,}, in {len(languages())} languages")


async def _check_database(settings: Settings) -> str:
    location = settings.database
    if location is None:
        return "in memory, because LEADERBOARDS is off"
    if isinstance(location, str):
        async with Database(location) as database:
            with as_setup_errors():
                await database.read(migrating.revision_of)
        return "PostgreSQL answers"
    settings.require_lasting_disk()
    if location.exists():
        await asyncio.to_thread(sqlite.inspect, location)
    nearest = next(path for path in location.resolve().parents if path.exists())
    if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
        raise SetupError(f"{nearest} is not a writable folder. Point DATABASE_URL somewhere else.")
    return f"SQLite at {location}" + ("" if location.exists() else ", to be created at the start")


def _report(result: CheckResult) -> bool:
    print(result, flush=True)
    return result.fix is None
