"""Which words have beaten which, gathered in memory and written in batches."""

import json
from collections.abc import Sequence
from itertools import permutations

from sqlalchemy import Connection, text

from bot.storage.database import Database
from bot.storage.dialects import lock
from scoring import Hand
from scoring.words.dictionary import dictionary

MOST_PENDING = 50_000
"""While the database is down, wins past this many are dropped."""
BATCH = 5_000

Win = tuple[int, str, str]

_TALLYING = 2  # A lock of its own: no Discord id is this small.
_ROWS = {
    "sqlite": """
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')
        FROM json_each(:wins)""",
    "postgresql": """
        SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, value ->> 2
        FROM json_array_elements(CAST(:wins AS JSON))""",
}
_NEW = """
    WITH batch (server_id, word, beaten) AS ({}),
    fresh AS (
        SELECT * FROM batch
        WHERE server_id NOT IN (SELECT id FROM servers WHERE NOT boards) AND NOT EXISTS (
            SELECT 1 FROM word_wins AS known
            WHERE known.server_id = batch.server_id
                AND known.word = batch.word AND known.beaten = batch.beaten
        )
    )"""
_COUNT = """
    INSERT INTO word_scores (server_id, word, wins)
    SELECT server_id, word, count(*) FROM fresh GROUP BY server_id, word
    ON CONFLICT (server_id, word) DO UPDATE SET wins = word_scores.wins + excluded.wins"""
_REMEMBER = " INSERT INTO word_wins (server_id, word, beaten) SELECT * FROM fresh"


class Tally:
    def __init__(self) -> None:
        self._pending: set[Win] = set()

    def note(self, server_id: int, hands: Sequence[Hand]) -> None:
        """Remember the wins among these words, if they are in the dictionary and not coarse."""
        known = dictionary().get
        fit = [hand for hand in hands if (entry := known(hand.word)) and not entry.coarse]
        if len(self._pending) < MOST_PENDING:
            for winner, loser in permutations(fit, 2):
                if winner > loser:
                    self._pending.add((server_id, winner.word, loser.word))

    async def flush(self, database: Database) -> None:
        """Write what is pending. What fails to be written stays pending."""
        pending = sorted(self._pending)
        for start in range(0, len(pending), BATCH):
            batch = pending[start : start + BATCH]
            await database.write(_add, batch)
            self._pending.difference_update(batch)


def _add(connection: Connection, wins: Sequence[Win]) -> None:
    # The batch travels as one JSON value: binding it row by row cost more than the judging did.
    lock(connection, _TALLYING)
    batch = {"wins": json.dumps(wins)}
    for statement in (_COUNT, _REMEMBER):
        connection.execute(text(_NEW.format(_ROWS[connection.dialect.name]) + statement), batch)
