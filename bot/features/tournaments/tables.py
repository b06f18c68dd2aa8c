"""Tournaments, their players and their words, and who wants to hear of the weekly one."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    text,
)

from bot.database.columns import Moment, counts, key, metadata

_DUE = text("due_at IS NOT NULL")


def _flags(*names: str) -> list[Column[bool]]:
    return [Column(name, Boolean, nullable=False) for name in names]


def _tournament_id() -> Column[int]:
    its = ForeignKey("tournaments.id", ondelete="CASCADE")
    return Column("tournament_id", BigInteger, its, primary_key=True)


tournaments = Table(
    "tournaments",
    metadata,
    key("id"),
    Column("server_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("language", Text, nullable=False),
    Column("stage", Text, nullable=False),
    *counts("racks", "seconds", "number", "scored", "redeals", "wordless", "step", "shown_step"),
    *_flags("plain", "timed", "weekly", "summoned", "counted"),
    Column("since", Moment, nullable=False),
    Column("closes_at", Moment, nullable=False),
    Column("due_at", Moment),  # Null once it has ended.
    Column("host_id", BigInteger),
    Column("message_id", BigInteger),
    Column("board_set_id", BigInteger),
    Column("tiles", Text),
    Column("twist", Text),
    Column("key_tile", Text),
    Index("tournaments_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    Index(
        "one_tournament_each", "channel_id", unique=True, sqlite_where=_DUE, postgresql_where=_DUE
    ),
    Index("tournaments_in_server", "server_id", "id"),
)

entrants = Table(
    "entrants",
    metadata,
    _tournament_id(),
    key("player_id"),
    Column("name", Text, nullable=False),
    Column("joined_at", Moment, nullable=False),
    *_flags("dropped"),
    *counts("missed", "total", "spare"),
    Column("place", Integer),
    Column("last_place", Integer),
    Column("word", Text),
    Column("played_at", Moment),
    Column("request_id", BigInteger),
    Index("entrants_by_person", "player_id"),
    sqlite_with_rowid=False,
)

words = Table(
    "tournament_words",
    metadata,
    _tournament_id(),
    key("player_id"),
    key("number"),
    Column("word", Text, nullable=False),
    *counts("score", "millis"),
    *_flags("rare"),
    Index("tournament_words_by_person", "player_id"),
    sqlite_with_rowid=False,
)

reminders = Table(
    "reminders",
    metadata,
    key("server_id"),
    key("player_id"),
    Index("reminders_by_person", "player_id"),
)
