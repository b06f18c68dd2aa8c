"""A server's own words, and the games that it has switched off."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.add_column("servers", sa.Column("wide_words", sa.Boolean))
    op.add_column("servers", sa.Column("games_off", sa.Text))
    op.create_table(
        "server_words",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("language", sa.Text, primary_key=True, server_default="en"),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("spelled", sa.Text, nullable=False),
        sa.Column("allowed", sa.Boolean, nullable=False),
        sqlite_with_rowid=False,
    )
