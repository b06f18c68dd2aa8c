"""The word board: which words have beaten which. Writes never delay a reply."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import combinations

from sqlalchemy import Column, Connection, Table, Text, literal, select, text

from bot.database.columns import board_set_key, counts, language, metadata
from bot.database.dialects import lock
from bot.database.transactions import Database
from bot.hosting.timetable import AT_ONCE, Timetable
from bot.servers.boards import Page, Ranking
from bot.servers.server import Server
from scoring import Hand
from scoring.words.accents import usual_spelling
from scoring.words.dictionary import Dictionary

JOB = "word board"
WRITES_APART = timedelta(milliseconds=80)
"""A win is written at once, unless the last write began less than this long ago."""
MOST_PENDING = 50_000
"""While the database is down, wins past this many are dropped."""
BATCH = 5_000

Win = tuple[int, str, str, str]
"""The server's id, the language, the winning word and the beaten word."""

word_wins = Table(
    "word_wins",
    metadata,
    board_set_key(),
    language(primary_key=True),
    Column("word", Text, primary_key=True),
    Column("beaten", Text, primary_key=True),
    sqlite_with_rowid=False,
)

word_scores = Table(
    "word_scores",
    metadata,
    board_set_key(),
    language(primary_key=True),
    Column("word", Text, primary_key=True),
    *counts("wins"),
    sqlite_with_rowid=False,
)

_WORD_BOARD = 2  # The id of the board's lock. No Discord id is this small.
_ROWS = {
    "sqlite": """
        SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'),
            json_extract(value, '$[2]'), json_extract(value, '$[3]')
        FROM json_each(:wins)""",
    "postgresql": """
        SELECT CAST(value ->> 0 AS BIGINT), value ->> 1, value ->> 2, value ->> 3
        FROM json_array_elements(CAST(:wins AS JSON))""",
}
_NEW_WINS = """
    WITH batch (server_id, language, word, beaten) AS ({}),
    kept AS (
        SELECT coalesce(board_set_id, server_id) AS board_set_id, batch.language, word, beaten
        FROM batch LEFT JOIN servers ON id = server_id WHERE boards IS NOT FALSE
    ),
    fresh AS (
        SELECT * FROM kept WHERE NOT EXISTS (
            SELECT 1 FROM word_wins AS known
            WHERE known.board_set_id = kept.board_set_id AND known.language = kept.language
                AND known.word = kept.word AND known.beaten = kept.beaten
        )
    )"""
_ADD_SCORES = """
    INSERT INTO word_scores (board_set_id, language, word, wins)
    SELECT board_set_id, language, word, count(*) FROM fresh GROUP BY board_set_id, language, word
    ON CONFLICT (board_set_id, language, word)
    DO UPDATE SET wins = word_scores.wins + excluded.wins"""
_INSERT_WINS = " INSERT INTO word_wins (board_set_id, language, word, beaten) SELECT * FROM fresh"
_STATEMENTS = {
    dialect: [text(_NEW_WINS.format(rows) + statement) for statement in (_ADD_SCORES, _INSERT_WINS)]
    for dialect, rows in _ROWS.items()
}


@dataclass(frozen=True)
class WordBoard:
    """A server's words by their wins, as they are spelled."""

    server: Server
    dictionary: Dictionary

    def page(self, connection: Connection, number: int, own_key: int | None) -> Page:
        c, language = word_scores.c, self.dictionary.language
        here = (c.board_set_id == self.server.board_set_id) & (c.language == language)
        # A word may have been stored before it was banned, or before it was listed as coarse.
        stored = connection.scalars(select(c.word).where(here))
        hidden = [word for word in stored if not _is_fit(self.dictionary, word)]
        ranking = Ranking(here & c.word.not_in(hidden), c.wins, c.word, c.word, literal(0))
        page = ranking.page(connection, number, own_key)
        spelled = [line._replace(name=usual_spelling(line.name, language)) for line in page.lines]
        return replace(page, lines=spelled)


def _is_fit(dictionary: Dictionary, word: str) -> bool:
    entry = dictionary.get(word)
    return entry is not None and entry.fit_for_boards


class PendingWins:
    """The wins that are not yet written, so that judging never waits on the database."""

    def __init__(self, database: Database, timetable: Timetable) -> None:
        self._database, self._timetable = database, timetable
        self._pending: set[Win] = set()
        self._next_write_at = AT_ONCE

    def note(self, server_id: int, ranked: Sequence[Hand], dictionary: Dictionary) -> None:
        """Remember the wins among words given best first, if they are fit for a board."""
        fit = [hand for hand in ranked if _is_fit(dictionary, hand.word)]
        if len(fit) < 2 or len(self._pending) >= MOST_PENDING:
            return
        if not self._pending:
            self._timetable.wake(JOB, self._next_write_at)
        for winner, loser in combinations(fit, 2):
            if winner != loser:
                self._pending.add((server_id, winner.language, winner.word, loser.word))

    async def flush(self) -> None:
        """Write the pending wins. After a failure, the unwritten wins stay pending."""
        if pending := sorted(self._pending):
            self._next_write_at = self._timetable.now() + WRITES_APART
        for start in range(0, len(pending), BATCH):
            batch = pending[start : start + BATCH]
            await self._database.write(self._write, batch)
            self._pending.difference_update(batch)
        if self._pending:
            self._timetable.wake(JOB, self._next_write_at)

    def reset(self, connection: Connection, server_id: int) -> None:
        lock(connection, _WORD_BOARD)
        self._pending -= {win for win in self._pending.copy() if win[0] == server_id}

    def _write(self, connection: Connection, wins: Sequence[Win]) -> None:
        lock(connection, _WORD_BOARD)
        wins = [win for win in wins if win in self._pending]  # A reset may have come between.
        # The batch travels as one JSON value: binding each row costs more than the judging does.
        batch = {"wins": json.dumps(wins)}
        for statement in _STATEMENTS[connection.dialect.name]:
            connection.execute(statement, batch)
