"""`wordpoker status`: counts from the database. It only reads, so it may run beside the bot."""

import json
from contextlib import closing
from pathlib import Path
from typing import Any

from bot import __version__
from bot.app.status import Activity, activity
from bot.database import migrating
from bot.database.dialects import lift_time_limit, size_of
from bot.database.transactions import Database, as_setup_errors, storage_errors
from bot.hosting.errors import SetupError
from bot.hosting.settings import Settings
from bot.hosting.timetable import wall_clock

_NOTHING_YET = "Start the bot once, or check DATABASE_URL."


def status(as_json: bool) -> None:
    facts = _facts(Settings.load().require_database())
    print(json.dumps(facts) if as_json else _prose(facts))


def _facts(location: Path | str) -> dict[str, Any]:
    if isinstance(location, Path) and not location.is_file():
        raise SetupError(f"There is no database at {location} yet. {_NOTHING_YET}")
    with (
        closing(Database(location)) as database,
        as_setup_errors(),
        storage_errors(),
        database.reader.begin() as connection,
    ):
        lift_time_limit(connection)
        found, latest = migrating.revision_of(connection), migrating.latest_revision()
        if found is None:
            raise SetupError(f"The database holds nothing yet. {_NOTHING_YET}")
        stored = {"kind": connection.dialect.name, "bytes": size_of(connection), "format": found}
        counts = dict.fromkeys(Activity._fields)
        if found == latest:
            counts = activity(connection, wall_clock())._asdict()
    return {"version": __version__, "database": stored, **counts}


def _prose(facts: dict[str, Any]) -> str:
    stored, days = facts["database"], facts["games_by_day"]
    kind = {"sqlite": "SQLite", "postgresql": "PostgreSQL"}[stored["kind"]]
    lines = [
        f"Word Poker {facts['version']}",
        f"Database: {kind}, {stored['bytes'] / 1e6:,.1f} MB, format {stored['format']}",
    ]
    if days is None:
        return "\n".join([*lines, "The rest can be counted once a start has upgraded that format."])
    lines += [
        f"{name.replace('_', ' ').capitalize()}: {facts[name]:,}"
        for name in Activity._fields
        if name != "games_by_day"
    ]
    lines += ["", "Games, UTC" + "".join(f"{game:>11}" for game in next(iter(days.values())))]
    lines += [day + "".join(f"{n:>11,}" for n in games.values()) for day, games in days.items()]
    return "\n".join(lines)
