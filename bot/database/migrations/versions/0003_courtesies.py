"""Preferences, pings and shares; finishes that are neither won nor lost; late and erased dailies.

It only adds, and each new column has a default, so an earlier release can run on beside it.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_COUNTS = {
    "players": "mid_table",
    "weeks": "ties",
    "attempts": "unranked",
    "servers": "recaps_unplayed",
}


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # All at once, and in the order that a move takes them, so that neither is a deadlock.
        op.execute("LOCK TABLE seats, servers, players, weeks, attempts IN ACCESS EXCLUSIVE MODE")
    op.add_column("seats", sa.Column("played_at", sa.DateTime))
    for table, name in _COUNTS.items():
        op.add_column(table, sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    op.create_table(
        "preferences",
        _key("player_id"),
        sa.Column("pings", sa.Boolean, nullable=False),
        sa.Column("challenges", sa.Boolean, nullable=False),
    )
    op.create_table(
        "pings",
        _key("sender_id"),
        _key("player_id"),
        sa.Column("match_id", sa.BigInteger, nullable=False),
        sa.Column("sent_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "shares",
        _key("player_id"),
        _key("number"),
        sa.Column("language", sa.Text, primary_key=True),
        _key("channel_id"),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("request_id", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "erased_tries",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
