"""First tries at the daily, for a moderator's review."""

from functools import cache

from sqlalchemy import Connection, and_, select

from bot.features.daily.board import BOARD
from bot.features.daily.store import attempts, puzzles
from bot.play.rack_scores import Sample, sample_of
from bot.servers.server import Server
from scoring.words.lexicon import Lexicons


def latest(
    lexicons: Lexicons, connection: Connection, server: Server, player_id: int, own: bool, most: int
) -> list[Sample]:
    """Only tries that are on this server's boards are counted."""
    c = BOARD.entries.c
    whose = c.player_id == player_id if own else c.player_id != player_id
    query = (
        select(c.language, *puzzles.c["rack", "twist", "key", "wild"], attempts.c.words)
        .join_from(BOARD.entries, attempts, and_(*(c[k.name] == k for k in attempts.primary_key)))
        .join(puzzles, and_(*(c[k.name] == k for k in puzzles.primary_key)))
        .where(c.board_set_id == server.board_set_id, c.merit.is_not(None), whose)
        .order_by(c.number.desc())
        .limit(most)
    )
    rack_of = cache(lambda language, *rack: lexicons(language).rack(*rack))
    return [
        sample_of(rack_of(*rack), words.split()[0], None)
        for *rack, words in connection.execute(query)
    ]
