"""Bringing a database up to this release's schema, or refusing one from a later release."""

import sys
from pathlib import Path

from sqlalchemy import Connection, inspect

from bot.database.dialects import lock
from bot.hosting.errors import SetupError

_MIGRATING = 1  # No Discord id is this small, so the lock is shared with nothing.
_FOLDER = Path(__file__).parent / "migrations"
_REVISIONS = sorted(script.name[:4] for script in _FOLDER.glob("versions/[0-9]*.py"))


def revision_of(connection: Connection) -> str | None:
    """Return the schema revision, or None for a new database. Refuse an unknown revision."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()
    if found and found not in _REVISIONS:
        raise SetupError(
            f"The database is from a newer release of Word Poker (format {found}), and was left "
            "untouched. Upgrade the bot, or point DATABASE_URL at another database."
        )
    return found


def latest_revision() -> str | None:
    return _REVISIONS[-1]


def migrate(connection: Connection, revision: str = "head") -> None:
    """Upgrade in the caller's transaction. Processes that start together take turns."""
    lock(connection, _MIGRATING)
    if revision_of(connection) != latest_revision():
        _run_alembic(connection, revision)


def _run_alembic(connection: Connection, revision: str) -> None:
    # Alembic imports Mako, which would load 4 MB of Pygments to colour errors in templates. The bot
    # renders no template, and Mako does without the plug-in.
    sys.modules.setdefault("mako.ext.pygmentplugin", None)  # type: ignore[arg-type]
    from alembic import command, config

    options = config.Config(attributes={"connection": connection})
    options.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(options, revision)
