"""Tournaments, seasons, bars and the moderators' log."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

_DUE: dict[str, Any] = dict.fromkeys(
    ("sqlite_where", "postgresql_where"), sa.text("due_at IS NOT NULL")
)


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # All at once, and in the order that a move takes them, so that neither is a deadlock.
        op.execute("LOCK TABLE matches, servers IN ACCESS EXCLUSIVE MODE")
    op.drop_index("matches_by_server", "matches")
    op.create_index("matches_in_server", "matches", ["server_id", "id"])
    _servers()
    _seasons()
    _moderation()
    _tournaments()


def _servers() -> None:
    for column in (
        *_optional(sa.Integer, "weekly_minute"),
        *_optional(sa.BigInteger, "weekly_channel_id", "role_id"),
        *_optional(sa.DateTime, "weekly_due_at", "honours_due_at"),
        *_optional(sa.Date, "weekly_held_on", "honoured_week", "honoured_month"),
    ):
        op.add_column("servers", column)
    op.execute("UPDATE servers SET honours_due_at = recap_due_at")
    op.create_index("servers_by_weekly", "servers", ["weekly_due_at"])
    op.create_index("servers_by_honours", "servers", ["honours_due_at"])
    op.create_index("servers_by_ledger", "servers", ["ledger"])


def _seasons() -> None:
    op.create_table(
        "awards",
        *_keys("server_id", "player_id"),
        sa.Column("month", sa.Date, primary_key=True),
        sa.Column("slot", sa.Text, primary_key=True),
        *_keys("source_id"),
        *_required(sa.Integer, "points"),
        sqlite_with_rowid=False,
    )
    op.create_index("awards_by_person", "awards", ["player_id"])
    op.create_table(
        "months",
        *_keys("server_id"),
        sa.Column("month", sa.Date, primary_key=True),
        *_keys("player_id"),
        *_required(sa.Text, "name"),
        *_required(sa.Integer, "points"),
    )
    op.create_index("months_by_points", "months", ["server_id", "month", "points", "player_id"])
    op.create_index("months_by_person", "months", ["player_id", "server_id", "month", "points"])
    op.create_table(
        "role_holders", *_keys("server_id", "player_id"), *_required(sa.BigInteger, "role_id")
    )
    op.create_index("role_holders_by_person", "role_holders", ["player_id"])


def _moderation() -> None:
    op.create_table(
        "bars",
        *_keys("server_id"),
        sa.Column("digest", sa.Text, primary_key=True),
        *_optional(sa.BigInteger, "player_id"),
    )
    op.create_index("bars_by_person", "bars", ["player_id"])
    op.create_table(
        "mod_log",
        *_keys("server_id", "request_id"),
        *_required(sa.Text, "deed", "moderator_name", "player_name"),
        *_required(sa.DateTime, "done_at"),
        *_optional(sa.BigInteger, "moderator_id", "player_id", "game_id"),
    )
    op.create_index("mod_log_by_moderator", "mod_log", ["moderator_id"])
    op.create_index("mod_log_by_person", "mod_log", ["player_id"])


def _tournaments() -> None:
    op.create_table(
        "tournaments",
        *_keys("id"),
        *_required(sa.BigInteger, "server_id", "channel_id"),
        *_required(sa.Text, "language", "stage"),
        *_required(sa.Integer, "racks", "seconds", "number", "scored", "redeals", "wordless"),
        *_required(sa.Integer, "step", "shown_step"),
        *_required(sa.Boolean, "plain", "timed", "weekly", "summoned", "counted"),
        *_required(sa.DateTime, "since", "closes_at"),
        *_optional(sa.DateTime, "due_at"),
        *_optional(sa.BigInteger, "host_id", "message_id", "ledger"),
        *_optional(sa.Text, "tiles", "twist", "key_tile"),
    )
    op.create_index("tournaments_due", "tournaments", ["due_at"], **_DUE)
    op.create_index("one_tournament_each", "tournaments", ["channel_id"], unique=True, **_DUE)
    op.create_index("tournaments_in_server", "tournaments", ["server_id", "id"])
    op.create_table(
        "entrants",
        _tournament_id(),
        *_keys("player_id"),
        *_required(sa.Text, "name"),
        *_required(sa.DateTime, "joined_at"),
        *_required(sa.Boolean, "dropped"),
        *_required(sa.Integer, "missed", "total", "spare"),
        *_optional(sa.Integer, "place", "last_place"),
        *_optional(sa.Text, "word"),
        *_optional(sa.DateTime, "played_at"),
        *_optional(sa.BigInteger, "request_id"),
        sqlite_with_rowid=False,
    )
    op.create_index("entrants_by_person", "entrants", ["player_id"])
    op.create_table(
        "tournament_words",
        _tournament_id(),
        *_keys("player_id", "number"),
        *_required(sa.Text, "word"),
        *_required(sa.Integer, "score", "millis"),
        *_required(sa.Boolean, "rare"),
        sqlite_with_rowid=False,
    )
    op.create_index("tournament_words_by_person", "tournament_words", ["player_id"])
    op.create_table("reminders", *_keys("server_id", "player_id"))
    op.create_index("reminders_by_person", "reminders", ["player_id"])


def _tournament_id() -> sa.Column[int]:
    its = sa.ForeignKey("tournaments.id", ondelete="CASCADE")
    return sa.Column("tournament_id", sa.BigInteger, its, primary_key=True)


def _keys(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False) for name in names]


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def _optional(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind) for name in names]
