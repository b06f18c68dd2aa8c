"""Databases as each release wrote them. A test module names its release's format in `FORMAT`."""

import json
import re
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from bot.database import backups, migrating, sqlite
from bot.database.transactions import Database
from tests.sampling import exhaustive

FOLDER = Path(__file__).parent
WAYS_IN = ["opened", *exhaustive("restored", "backed up and restored")]


@pytest.fixture
def facts(request, stub):
    """What the release said when it wrote its database. The stub's clock is set to then."""
    facts = json.loads((FOLDER / f"{request.module.FORMAT}.json").read_text("utf-8"))
    stub.ahead = datetime.fromisoformat(facts["now"]) - datetime.now(UTC)
    stub.token = facts.get("token", stub.token)
    return facts


@pytest.fixture
def backup(request, tmp_path):
    return Path(shutil.copy(FOLDER / f"{request.module.FORMAT}.db", tmp_path / "backup.db"))


@pytest.fixture
async def released(location, backup):
    """A database of each kind, still in the release's format."""
    await put_in(location, backup)
    return location


@pytest.fixture(params=WAYS_IN)
async def carried_over(request, location, backup, tmp_path):
    """A database of each kind that has the release's data, by each way that a host has."""
    if request.param == "opened":
        await put_in(location, backup)
    elif request.param == "restored":
        backups.restore(backup, location)
    else:
        backups.back_up(backup, tmp_path / "again.db")
        backups.restore(tmp_path / "again.db", location)
    return location


async def put_in(location, backup):
    """Fill a database from a backup, without upgrading either."""
    async with Database(backup) as source, Database(location) as target:
        await target.write_at_length(migrating.migrate, sqlite.format_of(backup))
        with source.reader.begin() as reading, target.writer.begin() as writing:
            backups.copy(reading, writing, backups.table_names(reading))


async def contents(location):
    """Return the rows of every table, by its name."""

    def rows(connection):
        found = MetaData()
        found.reflect(connection)
        return {name: set(connection.execute(each.select())) for name, each in found.tables.items()}

    async with Database(location) as database:
        return await database.read(rows)


def in_any_order(export, released):
    """Return an export's rows, without the sections and columns added since the release."""
    return {
        name: sorted(json.dumps({key: row[key] for key in released[name][0]}) for row in rows)
        for name, rows in export.items()
        if name in released
    }


def holds(now, then):
    """Return whether a slash command has every name, field and choice that it had."""
    if isinstance(then, dict):
        promised = then.keys() - {"description", "description_localizations"}
        return all(key in now and holds(now[key], then[key]) for key in promised)
    if isinstance(then, list) and all(isinstance(each, dict) for each in then):
        return all(any(holds(each, old) for each in now) for old in then)
    return now == then


def figures_kept(released, profile):
    """Return whether a profile card has every figure that the release gave in `stats`."""
    rewordings = {
        r"^\S+ is rated": "Rated",
        r", streak (.*)": r"\nStreak: \1",
        r", série de (.*)": "\nSérie\N{NO-BREAK SPACE}: \\1",
        r"^Best hand(.*)": r"hand\1",
        r"^-# .*|.*aucune manche.*": "",
    }
    for old, new in rewordings.items():
        released = re.sub(old, new, released, flags=re.M)
    return all(line in profile for line in released.splitlines())


def as_released(typed, text):
    """Return an answer's lines. The settings have a new order, new options and a new hint."""
    lines = re.sub(r"`!poker [^`]*`", "a command, now in the server's language", text).splitlines()
    if typed == "settings":
        return sorted(
            each
            for each in lines
            if not re.search("^-# a command|Standing hunt|Chasse permanente|Games:|Jeux", each)
        )
    return lines
