"""The tables of matches, their seats, and the log of moves."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text, text

from bot.database.columns import Moment, count_from_zero, counts, key, metadata

_DUE = text("due_at IS NOT NULL")
_ON_A_NAMED_BOARD = text("rated_on IS NOT NULL")


def match_key() -> Column[int]:
    """Return the key of a row that is deleted with its match."""
    match = ForeignKey("matches.id", ondelete="CASCADE")
    return Column("match_id", BigInteger, match, primary_key=True)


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
    Column("details", Text, nullable=False),  # The fields that a game adds to `Game`, as JSON.
    Column("closes_at", Moment, nullable=False),
    Column("ended_at", Moment),
    Column("friendly", Text),
    *counts("host_wins", "host_losses", "host_ties"),
    Column("due_at", Moment),  # When time next changes the game. Null once it has ended.
    Column("board_set_id", BigInteger),  # Set when the game ends. Null stands for the server's id.
    *map(count_from_zero, ("stage", "version", "deletions")),
    Index("matches_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    Index("matches_in_server", "server_id", "id"),
)

seats = Table(
    "seats",
    metadata,
    match_key(),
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
    # A seat that counted repeats its match's board set and end, so a history is one index range.
    Column("rated_in", BigInteger),
    Column("rated_at", Moment),
    Column("rated_on", Text),
    Column("seat_details", Text),  # The fields that a game adds to `Seat`, as JSON.
    Column("badges", Text),  # With spaces between.
    Index("one_seat_each", "match_id", "player_id", unique=True),
    Index("seats_by_player", "player_id", "rated_in", "rated_at"),
    # So that finding a player's few tournaments does not read their thousands of rounds.
    Index(
        "seats_by_board",
        *("player_id", "rated_in", "rated_on"),
        sqlite_where=_ON_A_NAMED_BOARD,
        postgresql_where=_ON_A_NAMED_BOARD,
    ),
)

moves = Table(
    "moves",
    metadata,
    match_key(),
    key("request_id"),
    Column("player_id", BigInteger),  # Always has a seat, so `forget` needs no index here.
    Column("kind", Text, nullable=False),
    Column("made_at", Moment, nullable=False),
    sqlite_with_rowid=False,
)
