"""Matches with their seats and moves, and the standings that they add up to."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
    text,
)

from bot.database.columns import Moment, board_set_key, counts, key, language, later_count, metadata
from bot.database.hash_key import HOLDS_HASHES

_DUE = text("due_at IS NOT NULL")

matches = Table(
    "matches",
    metadata,
    key("id"),
    Column("game", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("server_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("can_post", Boolean, nullable=False),
    Column("message_id", BigInteger),
    Column("state", Text, nullable=False),
    Column("details", Text, nullable=False),  # The game's own, as JSON.
    Column("closes_at", Moment, nullable=False),
    Column("ended_at", Moment),
    Column("friendly", Text),
    *counts("host_wins", "host_losses", "host_ties"),
    Column("due_at", Moment),  # When time next changes it. Null once it has ended.
    Column(
        "board_set_id", BigInteger
    ),  # Its server's when it ended, if that was not the server's id.
    Index("matches_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    Index("matches_in_server", "server_id", "id"),
)

seats = Table(
    "seats",
    metadata,
    Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("player_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("turn", Text, nullable=False),
    Column("deadline", Moment),
    Column("first_deadline", Moment),
    Column("spoiled", Boolean, nullable=False),
    Column("word", Text),
    Column("played_at", Moment),
    Column("place", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    # The match's board set and end, repeated for rated seats so that a history is one index range.
    Column("rated_in", BigInteger),
    Column("rated_at", Moment),
    Column("rated_on", Text),
    Index("one_seat_each", "match_id", "player_id", unique=True),
    Index("seats_by_player", "player_id", "rated_in", "rated_at"),
)

moves = Table(
    "moves",
    metadata,
    Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    key("request_id"),
    Column("player_id", BigInteger),  # Always somebody with a seat, which is how it is found.
    Column("kind", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
    sqlite_with_rowid=False,
)

forgotten_lineups = Table(
    "forgotten_lineups",
    metadata,
    Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", Text, nullable=False),  # Of who played, in which server and for which board.
    Column("expires_at", Moment, nullable=False),
    Index("forgotten_lineups_by_digest", "digest"),
    info=HOLDS_HASHES,
)


def standings(name: str) -> Table:
    """Declare a board of ratings."""
    return Table(
        name,
        metadata,
        board_set_key(),
        key("player_id"),
        Column("name", Text, nullable=False),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        *counts("rating", "wins", "losses", "ties", "streak", "best_streak"),
        Column("best_word", Text),
        later_count("mid_table"),
        language("best_language"),
        Index(f"{name}_by_rating", "board_set_id", "rating", "player_id"),
        Index(f"{name}_by_person", "player_id"),
    )


players = standings("players")

weeks = Table(
    "weeks",
    metadata,
    board_set_key(),
    Column("monday", Date, primary_key=True),
    key("player_id"),
    *counts("wins", "rounds"),
    later_count("ties"),
    Index("weeks_by_wins", "board_set_id", "monday", "wins", "player_id"),
    Index("weeks_by_person", "player_id"),
)

rivalries = Table(
    "rivalries",
    metadata,
    key("player_id"),
    board_set_key(),  # 0 outside servers.
    key("rival_id"),
    *counts("wins", "losses", "ties", "rounds"),
    Column("played_at", Moment),  # The latest round's end. Null if stored before format 0008.
    Index("rivalries_by_rounds", "player_id", "board_set_id", "rounds"),
    Index("rivalries_by_server", "board_set_id"),
)
