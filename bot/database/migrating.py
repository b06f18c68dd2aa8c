"""Bringing a database up to this release's schema, or refusing one from a later release."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.hosting.errors import SetupError

_MIGRATING = 1  # No Discord id is this small, so the lock is shared with nothing.


def revision_of(connection: Connection) -> str | None:
    """Return the schema revision, or None for a new database. Refuse an unknown revision."""
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found not in known:
        raise SetupError(
            f"The database is from a newer release of Word Poker (format {found}), and was left "
            "untouched. Upgrade the bot, or point DATABASE_URL at another database."
        )
    return found


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def migrate(connection: Connection, revision: str = "head") -> None:
    """Upgrade in the caller's transaction. Processes that start together take turns."""
    lock(connection, _MIGRATING)
    revision_of(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, revision)


def _config() -> Config:
    config = Config()
    folder = Path(__file__).parent / "migrations"
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config
