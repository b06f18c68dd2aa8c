"""Remembering for a day, by a keyed hash, that a forgotten person has tried one of today's games.

Otherwise a person could see the answers, erase their data, and top the board with them. With a
board set's id, the same mark keeps a result that moderators have reset off that one server's board.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, delete, func, select

from bot.database.columns import Moment, metadata
from bot.database.dialects import insert_new
from bot.database.hash_key import HOLDS_HASHES
from bot.database.jobs import Routine
from bot.database.personal_data import DataOwner
from bot.database.transactions import Database
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.timetable import Timetable
from bot.play.days import closes_at, last_closed

table = Table(
    "erased_tries",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", Moment, nullable=False),
    info=HOLDS_HASHES,
)

DATA_OWNER = DataOwner((table,))

_EXPIRY = "erased tries"


@dataclass(frozen=True)
class ErasedTries:
    """The hashes of tries at one game that have been erased while their day was still ranked."""

    game_name: str
    keyed_hash: KeyedHash

    def add(
        self, connection: Connection, player_id: int, number: int, language: str, *board_set_id: int
    ) -> None:
        digest = self.keyed_hash(self.game_name, player_id, number, language, *board_set_id)
        row = {"digest": digest, "expires_at": closes_at(number)}
        connection.execute(insert_new(connection, table), row)

    def add_still_ranked(
        self, connection: Connection, tries: Table, player_id: int, now: datetime
    ) -> None:
        """Mark each of a person's rows in the game's own table whose day is still ranked."""
        c = tries.c
        theirs = c.player_id == player_id, c.number > last_closed(now)
        days = select(c.number, c.language).where(*theirs).distinct()
        for number, language in connection.execute(days).all():
            self.add(connection, player_id, number, language)

    def has(
        self, connection: Connection, player_id: int, number: int, language: str, *board_set_id: int
    ) -> bool:
        digest = self.keyed_hash(self.game_name, player_id, number, language, *board_set_id)
        return connection.scalar(select(table.c.digest).filter_by(digest=digest)) is not None


def expiry(database: Database, timetable: Timetable) -> Routine:
    async def run() -> None:
        if next_at := await database.write(_expire, timetable.now()):
            timetable.wake(_EXPIRY, next_at)

    return Routine(_EXPIRY, run)


def _expire(connection: Connection, now: datetime) -> datetime | None:
    """Delete the digests of days that have closed, and return when the next one will."""
    connection.execute(delete(table).where(table.c.expires_at <= now))
    soonest: datetime | None = connection.scalar(select(func.min(table.c.expires_at)))
    return soonest
