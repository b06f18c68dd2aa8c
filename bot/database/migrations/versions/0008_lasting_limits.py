"""A stored hash key, the lineups that `forget` leaves, dated rivalries, and one index."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # All at once, and in the order that a move takes them, so that neither is a deadlock.
        op.execute("LOCK TABLE matches, rivalries, attempts IN ACCESS EXCLUSIVE MODE")
    op.create_table(
        "hash_key",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("key", sa.Text, nullable=False),
    )
    op.create_table(
        "forgotten_lineups",
        sa.Column(
            "match_id",
            sa.BigInteger,
            sa.ForeignKey("matches.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_index("forgotten_lineups_by_digest", "forgotten_lineups", ["digest"])
    op.add_column("rivalries", sa.Column("played_at", sa.DateTime))
    op.create_index("attempts_by_puzzle", "attempts", ["number"])
