"""Hold'em's own board, and which board a seat was rated on."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_COUNTS = ("rating", "wins", "losses", "ties", "streak", "best_streak")


def upgrade() -> None:
    op.add_column("seats", sa.Column("rated_on", sa.Text))
    op.create_table(
        "holdem_players",
        sa.Column("server_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("player_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in _COUNTS),
        sa.Column("best_word", sa.Text),
        sa.Column("mid_table", sa.Integer, nullable=False, server_default="0"),
    )
    op.create_index(
        "holdem_players_by_rating", "holdem_players", ["server_id", "rating", "player_id"]
    )
    op.create_index("holdem_players_by_person", "holdem_players", ["player_id"])
