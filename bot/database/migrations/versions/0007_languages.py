"""A language for each server, person, word board and best word. What exists is English."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_WORD_BOARDS = {"word_wins": ("word", "beaten"), "word_scores": ("word",)}


def upgrade() -> None:
    on_postgres = op.get_bind().dialect.name == "postgresql"
    if on_postgres:
        # All at once, and in the order that a move takes them, so that neither is a deadlock.
        op.execute(
            "LOCK TABLE matches, preferences, servers, players, holdem_players, word_wins, "
            "word_scores IN ACCESS EXCLUSIVE MODE"
        )
    op.add_column("servers", _english("language"))
    for board in ("players", "holdem_players"):
        op.add_column(board, _english("best_language"))
    for name in ("language", "locale"):
        op.add_column("preferences", sa.Column(name, sa.Text))
    for table, words in _WORD_BOARDS.items():
        (_rekey if on_postgres else _rebuild)(table, words)


def _rekey(table: str, words: tuple[str, ...]) -> None:
    op.add_column(table, _english("language"))
    op.drop_constraint(sa.inspect(op.get_bind()).get_pk_constraint(table)["name"] or "", table)
    op.create_primary_key(f"{table}_pkey", table, ["server_id", "language", *words])


def _rebuild(table: str, words: tuple[str, ...]) -> None:
    """SQLite cannot change a key in place."""
    counts = ["wins"] * (table == "word_scores")
    op.rename_table(table, "english")
    op.create_table(
        table,
        sa.Column("server_id", sa.BigInteger, autoincrement=False),
        _english("language"),
        *(sa.Column(name, sa.Text) for name in words),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.PrimaryKeyConstraint("server_id", "language", *words),
        sqlite_with_rowid=False,
    )
    kept = ", ".join(("server_id", *words, *counts))
    op.execute(f"INSERT INTO {table} ({kept}) SELECT {kept} FROM english")
    op.drop_table("english")


def _english(name: str) -> sa.Column[str]:
    return sa.Column(name, sa.Text, nullable=False, server_default="en")
