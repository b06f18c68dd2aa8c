"""First tries at the daily, for a moderator's review."""

from functools import cache

from sqlalchemy import ColumnElement, Connection, and_, select

from bot.features.daily.board import entries
from bot.features.daily.store import attempts, puzzles
from bot.matches.moderation import ReviewSamples
from bot.matches.rack_scores import Sample, sample_of
from bot.servers.server import Server
from scoring.wording import later
from scoring.words.lexicon import Lexicons


def review_samples(lexicons: Lexicons) -> ReviewSamples:
    def samples(
        connection: Connection, server: Server, whose: ColumnElement[bool], most: int
    ) -> list[Sample]:
        """Only those that are on this server's boards."""
        c = entries.c
        query = (
            select(c.language, puzzles.c.rack, attempts.c.words)
            .join_from(entries, attempts, and_(*(c[k.name] == k for k in attempts.primary_key)))
            .join(puzzles, and_(*(c[k.name] == k for k in puzzles.primary_key)))
            .where(c.board_set_id == server.board_set_id, c.merit.is_not(None), whose)
            .order_by(c.number.desc())
            .limit(most)
        )
        rack_of = cache(lambda language, tiles: lexicons(language).rack(tiles))
        return [
            sample_of(rack_of(language, tiles), words.split()[0], None)
            for language, tiles, words in connection.execute(query)
        ]

    player_id = entries.c.player_id
    return ReviewSamples(
        later("First tries at the daily"),
        lambda connection, server, id, most: samples(connection, server, player_id == id, most),
        lambda connection, server, id, most: samples(connection, server, player_id != id, most),
    )
