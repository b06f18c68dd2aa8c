"""The hunt: its points, each channel's run of cleared racks, and a server's standing hunt."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("servers", sa.Column("hunt_channel_id", sa.BigInteger))
    op.add_column("servers", sa.Column("hunt_due_at", sa.DateTime))
    op.create_index("servers_by_hunt", "servers", ["hunt_due_at"])
    op.create_table(
        "hunt_finds",
        sa.Column("match_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("points", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("board_set_id", sa.BigInteger, nullable=False),
        sa.Column("monday", sa.Date, nullable=False),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
    )
    by_week = ["board_set_id", "monday", "player_id", "points"]
    op.create_index("hunt_finds_by_week", "hunt_finds", by_week)
    op.create_index("hunt_finds_by_person", "hunt_finds", ["player_id"])
    op.create_table(
        "hunt_channels",
        sa.Column("board_set_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("channel_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("run", sa.Integer, nullable=False),
        sa.Column("twist", sa.Text),
        sa.Column("player_id", sa.BigInteger),
    )
