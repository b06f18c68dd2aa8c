"""Ledgers and erasures, so that erasing can go in batches; and the daily board's own ranking."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

_MERITS = """
    UPDATE entries SET merit = (
        SELECT 10 * score + 9 - tries FROM attempts
        WHERE tries > 0 AND attempts.player_id = entries.player_id
            AND attempts.number = entries.number AND attempts.language = entries.language
    )"""
_TALLIES = """
    INSERT INTO tallies (server_id, number, language, merit, players)
    SELECT server_id, number, language, merit, count(*) FROM entries WHERE merit IS NOT NULL
    GROUP BY server_id, number, language, merit"""


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # All at once, and in the order that a move takes them, so that neither is a deadlock.
        op.execute(
            "LOCK TABLE matches, servers, rivalries, entries, shares IN ACCESS EXCLUSIVE MODE"
        )
    for table in ("servers", "matches"):
        op.add_column(table, sa.Column("ledger", sa.BigInteger))
    op.create_table(
        "erasures",
        sa.Column("kind", sa.Text, nullable=False),
        _key("owner_id"),
        _key("ledger"),
        sa.Column("up_to", sa.DateTime, nullable=False),
    )
    op.create_index("rivalries_by_server", "rivalries", ["server_id"])
    op.create_index("shares_by_server", "shares", ["server_id"])

    op.add_column("entries", sa.Column("merit", sa.Integer))
    op.execute(_MERITS)
    op.create_index(
        "entries_by_merit", "entries", ["server_id", "number", "language", "merit", "player_id"]
    )
    op.create_table(
        "tallies",
        _key("server_id"),
        _key("number"),
        sa.Column("language", sa.Text, primary_key=True),
        _key("merit"),
        sa.Column("players", sa.Integer, nullable=False),
    )
    op.execute(_TALLIES)


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
