"""The tables of ratings, weekly wins and head-to-head records."""

from sqlalchemy import Column, Date, Double, Index, Table, Text

from bot.database.columns import (
    Moment,
    board_set_key,
    count_from_zero,
    counts,
    key,
    language,
    metadata,
)
from bot.database.hash_key import HOLDS_HASHES
from bot.play.tables import match_key

forgotten_lineups = Table(
    "forgotten_lineups",
    metadata,
    match_key(),
    Column("digest", Text, nullable=False),  # Of who played, in which server and for which board.
    Column("expires_at", Moment, nullable=False),
    Index("forgotten_lineups_by_digest", "digest"),
    info=HOLDS_HASHES,
)


def rated_board(name: str) -> Table:
    """Declare the table of a board of ratings."""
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
        count_from_zero("mid_table"),
        language("best_language"),
        Index(f"{name}_by_rating", "board_set_id", "rating", "player_id"),
        Index(f"{name}_by_person", "player_id"),
    )


players = rated_board("players")

weeks = Table(
    "weeks",
    metadata,
    board_set_key(),
    Column("monday", Date, primary_key=True),
    key("player_id"),
    *counts("wins", "rounds"),
    count_from_zero("ties"),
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
