"""A server's own words: those that it allows or bans, and whether it takes the wide list."""

import asyncio
from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Boolean, Column, Connection, Table, Text, delete, select

from bot.database import erasures
from bot.database.columns import key, language, metadata
from bot.database.dialects import lock, put
from bot.database.personal_data import DataOwner
from bot.database.transactions import Database
from bot.messaging.request import Request
from bot.servers import store
from bot.servers.mistakes import TooManyOwnWords
from scoring import Hand, Lexicon
from scoring.words.lexicon import Lexicons, wide_list
from scoring.words.own_words import OwnWords

MOST_WORDS = 500
"""In each language, allowed and banned together."""
WIDE_LANGUAGE = "en"
"""The one language that has a wide list."""

table = Table(
    "server_words",
    metadata,
    key("server_id"),
    language(primary_key=True),
    Column("word", Text, primary_key=True),  # Its tiles.
    Column("spelled", Text, nullable=False),
    Column("allowed", Boolean, nullable=False),  # False for a banned word.
    sqlite_with_rowid=False,
)

DATA_OWNER = DataOwner(
    (table,),
    purge_some=lambda connection, id: erasures.delete_some(
        connection, table, table.c.server_id == id
    ),
)

Choices = dict[str, OwnWords]
"""One server's words, by language."""


class OwnWord(NamedTuple):
    word: str
    spelled: str
    allowed: bool


class ServerWords:
    """Gives each server's lexicons from a copy in memory, so that judging never waits."""

    def __init__(self, database: Database, lexicons: Lexicons) -> None:
        self._database, self._lexicons = database, lexicons
        self._servers: dict[int | None, Choices] = {}
        self._turn = asyncio.Lock()  # Or an earlier read could overwrite a later change.

    def lexicon(self, server_id: int | None, language: str) -> Lexicon:
        """Return the words that a new game in this server is played with."""
        standard, choices = self._lexicons(language), self._servers.get(server_id)
        return (
            standard.with_words(choices[language]) if choices and language in choices else standard
        )

    def lexicon_for(self, request: Request) -> Lexicon:
        return self.lexicon(request.place.server_id, request.language)

    async def refresh(self, server_id: int | None = None) -> None:
        """Read one server's words again, or every server's."""
        async with self._turn:
            found = await self._database.read(_by_server, server_id)
            if any(own.wide for choices in found.values() for own in choices.values()):
                await asyncio.to_thread(wide_list, WIDE_LANGUAGE)
            if server_id is None:
                self._servers = found
            else:
                self._servers[server_id] = found.get(server_id, {})

    async def listed(self, server_id: int, language: str) -> list[OwnWord]:
        return await self._database.read(_listed, server_id, language)

    async def change(
        self, server_id: int, language: str, hands: Collection[Hand], allowed: bool | None
    ) -> set[str]:
        """Allow or ban words or, given None, let the dictionary decide again.

        Returns the tiles of those that were on the server's list, or now are.
        """
        standard = self._lexicons(language)
        # A word that the dictionary has needs no entry, and with one it would count as rare.
        verdicts = {
            hand.word: None
            if allowed is None or (allowed and hand in standard)
            else OwnWord(hand.word, hand.spelled, allowed)
            for hand in hands
        }
        listed = await self._database.write(_change, server_id, language, verdicts)
        await self.refresh(server_id)
        return listed


def _listed(connection: Connection, server_id: int, language: str) -> list[OwnWord]:
    theirs = select(*table.c[OwnWord._fields]).filter_by(server_id=server_id, language=language)
    return sorted(OwnWord(*row) for row in connection.execute(theirs))


def _change(
    connection: Connection, server_id: int, language: str, verdicts: Mapping[str, OwnWord | None]
) -> set[str]:
    lock(connection, server_id)
    theirs = {"server_id": server_id, "language": language}
    new = [theirs | each._asdict() for each in verdicts.values() if each]
    before = {each.word for each in _listed(connection, server_id, language)}
    kept = len(before - verdicts.keys())
    if kept + len(new) > MOST_WORDS:
        raise TooManyOwnWords(kept + len(new), MOST_WORDS)
    connection.execute(delete(table).filter_by(**theirs).where(table.c.word.in_(verdicts)))
    put(connection, table, new)
    return {word for word, verdict in verdicts.items() if verdict or word in before}


def _by_server(connection: Connection, server_id: int | None) -> dict[int | None, Choices]:
    rows, wide = select(table), select(store.table.c.id).where(store.table.c.wide_words)
    if server_id is not None:
        rows, wide = rows.filter_by(server_id=server_id), wide.filter_by(id=server_id)
    wide_ids = set(connection.scalars(wide))
    words: dict[tuple[int, str, bool], list[str]] = defaultdict(list)
    for row in connection.execute(rows):
        words[row.server_id, row.language, row.allowed].append(row.word)
    found: dict[int | None, Choices] = {}
    for id, code in {each[:2] for each in words} | {(id, WIDE_LANGUAGE) for id in wide_ids}:
        allowed, banned = (frozenset(words[id, code, verdict]) for verdict in (True, False))
        is_wide = code == WIDE_LANGUAGE and id in wide_ids
        found.setdefault(id, {})[code] = OwnWords(is_wide, allowed, banned)
    return found
