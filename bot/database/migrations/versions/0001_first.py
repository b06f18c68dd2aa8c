"""Servers, rounds, ratings, boards and the daily."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def upgrade() -> None:
    due = sa.text("due_at IS NOT NULL")
    op.create_table(
        "servers",
        _key("id"),
        sa.Column("channels", sa.Text),
        sa.Column("boards", sa.Boolean, nullable=False),
        sa.Column("time_zone", sa.Text, nullable=False),
        sa.Column("left_at", sa.DateTime),
        sa.Column("greeted", sa.Boolean, nullable=False),
        sa.Column("recap_channel_id", sa.BigInteger),
        sa.Column("recap_due_at", sa.DateTime),
        sa.Column("recap_number", sa.Integer),
        sa.Index("servers_by_recap", "recap_due_at"),
    )
    op.create_table(
        "rounds",
        _key("id"),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("can_post", sa.Boolean, nullable=False),
        sa.Column("rack", sa.Text, nullable=False),
        sa.Column("closes_at", sa.DateTime, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("friendly", sa.Text),
        *_counts("host_wins", "host_losses", "host_ties"),
        sa.Column("level", sa.Text),
        sa.Column("offer_id", sa.BigInteger),
        sa.Column("announced", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.DateTime),
        sa.Index("rounds_due", "due_at", sqlite_where=due, postgresql_where=due),
        sa.Index("rounds_by_server", "server_id"),
    )
    op.create_table(
        "seats",
        sa.Column(
            "round_id",
            sa.BigInteger,
            sa.ForeignKey("rounds.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("turn", sa.Text, nullable=False),
        sa.Column("deadline", sa.DateTime),
        sa.Column("word", sa.Text),
        sa.Column("move_id", sa.BigInteger),
        sa.Column("place", sa.Integer),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
        sa.Column("rated_in", sa.BigInteger),
        sa.Column("rated_at", sa.DateTime),
        sa.UniqueConstraint("round_id", "player_id", name="one_seat_each"),
        sa.Index("seats_by_player", "player_id", "rated_in", "rated_at"),
    )
    op.create_table(
        "players",
        _key("server_id"),
        _key("player_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        *_counts("rating", "wins", "losses", "ties", "streak", "best_streak"),
        sa.Column("best_word", sa.Text),
        sa.Index("players_by_rating", "server_id", "rating", "player_id"),
        sa.Index("players_by_person", "player_id"),
    )
    op.create_table(
        "weeks",
        _key("server_id"),
        sa.Column("monday", sa.Date, primary_key=True),
        _key("player_id"),
        *_counts("wins", "rounds"),
        sa.Index("weeks_by_wins", "server_id", "monday", "wins", "player_id"),
        sa.Index("weeks_by_person", "player_id"),
    )
    op.create_table(
        "rivalries",
        _key("player_id"),
        _key("server_id"),
        _key("rival_id"),
        *_counts("wins", "losses", "ties", "rounds"),
        sa.Index("rivalries_by_rounds", "player_id", "server_id", "rounds"),
    )
    op.create_table(
        "word_wins",
        _key("server_id"),
        sa.Column("word", sa.Text, primary_key=True),
        sa.Column("beaten", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "word_scores",
        _key("server_id"),
        sa.Column("word", sa.Text, primary_key=True),
        *_counts("wins"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "puzzles",
        _key("number"),
        sa.Column("rack", sa.Text, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
    )
    op.create_table(
        "attempts",
        _key("player_id"),
        _key("number"),
        sa.Column("words", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        *_counts("score", "tries"),
    )
    op.create_table(
        "entries",
        _key("server_id"),
        _key("number"),
        _key("player_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Index("entries_by_person", "player_id"),
    )
