"""Which words have beaten which, gathered in memory and written in batches."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from sqlalchemy import Connection, select

from bot.storage.database import Database
from bot.storage.dialects import add_up, insert_new
from bot.storage.tables import servers, word_scores, word_wins
from scoring import Hand
from scoring.words.dictionary import dictionary

MOST_PENDING = 50_000
"""While the database is down, wins past this many are dropped."""
BATCH = 1_000

Win = tuple[int, str, str]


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
    without_boards = set(connection.scalars(select(servers.c.id).where(~servers.c.boards)))
    rows = [
        {"server_id": server_id, "word": word, "beaten": beaten}
        for server_id, word, beaten in wins
        if server_id not in without_boards
    ]
    if not rows:
        return
    statement = insert_new(connection, word_wins).returning(word_wins.c.server_id, word_wins.c.word)
    new = Counter(map(tuple, connection.execute(statement, rows).all()))
    scores = [{"server_id": key[0], "word": key[1], "wins": new[key]} for key in sorted(new)]
    add_up(connection, word_scores, scores)
