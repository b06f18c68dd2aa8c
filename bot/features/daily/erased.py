"""Knowing, for one day and without their id, that somebody who was forgotten has had their try.

Otherwise a person could see the answer, erase their data, and top the board with it.
"""

import hmac
from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Column, Connection, Table, Text, delete, func, select

from bot.database.columns import Moment, metadata
from bot.database.dialects import insert_new
from bot.features.daily.rules.puzzle import closes_at

table = Table(
    "erased_tries",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("expires_at", Moment, nullable=False),
)


@dataclass(frozen=True, repr=False)
class ErasedTries:
    secret: str
    """It must not be in the database, or anyone with a copy could test ids against a digest."""

    def add(self, connection: Connection, player_id: int, number: int, language: str) -> None:
        row = {"digest": self._digest(player_id, number, language), "expires_at": closes_at(number)}
        connection.execute(insert_new(connection, table), row)

    def has(self, connection: Connection, player_id: int, number: int, language: str) -> bool:
        query = select(table.c.digest).filter_by(digest=self._digest(player_id, number, language))
        return connection.scalar(query) is not None

    def _digest(self, player_id: int, number: int, language: str) -> str:
        message = f"daily {player_id} {number} {language}"
        return hmac.new(self.secret.encode(), message.encode(), "sha256").hexdigest()


def expire(connection: Connection, now: datetime) -> datetime | None:
    """Delete the digests of puzzles that have closed, and return when the next one will."""
    connection.execute(delete(table).where(table.c.expires_at <= now))
    soonest: datetime | None = connection.scalar(select(func.min(table.c.expires_at)))
    return soonest
