import json
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from bot.database import backups, migrating
from bot.database.transactions import Database

FOLDER = Path(__file__).parent


@pytest.fixture
def facts(stub):
    """What the first release said when it wrote its database. The stub's clock is set to then."""
    facts = json.loads((FOLDER / "0001.json").read_text("utf-8"))
    stub.ahead = datetime.fromisoformat(facts["now"]) - datetime.now(UTC)
    return facts


@pytest.fixture
def backup(tmp_path):
    return Path(shutil.copy(FOLDER / "0001.db", tmp_path / "backup.db"))


async def put_in(location, backup):
    """Fill a database from a backup, without upgrading either."""
    async with Database(backup) as source, Database(location) as target:
        await target.write(migrating.migrate, "0001")
        with source.reader.begin() as reading, target.writer.begin() as writing:
            backups.copy(reading, writing, backups.table_names(reading))


@pytest.fixture
async def released(location, backup):
    """A database of each kind, still in the first release's format."""
    await put_in(location, backup)
    return location
