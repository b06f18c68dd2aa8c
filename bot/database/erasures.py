"""Erasures in progress. Their rows are hidden at once, and then deleted a batch at a time."""

from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, Table, Text, exists, select, tuple_

from bot.database.columns import Moment, key, metadata
from bot.database.dialects import put

BATCH = 250

table = Table(
    "erasures",
    metadata,
    Column("kind", Text, nullable=False),
    key("owner_id"),
    key("board_set_id"),
    Column("up_to", Moment, nullable=False),
)


class Kind(StrEnum):
    """Why data is being erased. The values are stored in the database."""

    PERSON = "person"
    RESET = "reset"
    DEPARTURE = "departure"


class Erasure(NamedTuple):
    kind: str
    owner_id: int
    """The id of the person or server whose data is being erased."""
    board_set_id: int
    """The server's retired board set, or 0 for a person."""
    up_to: datetime
    """When the erasure began. A person's matches that end later are kept."""


def begin(connection: Connection, erasure: Erasure) -> None:
    put(connection, table, [erasure._asdict()])


def first(connection: Connection) -> Erasure | None:
    """Return the next erasure to work on: people before servers, and then the oldest."""
    query = select(table).order_by(table.c.board_set_id != 0, table.c.up_to).limit(1)
    row = connection.execute(query).first()
    return Erasure(*row) if row else None


def end(connection: Connection, erasure: Erasure) -> None:
    connection.execute(table.delete().filter_by(**erasure._asdict()))


def of_person(player_id: Any, moment: Any = None) -> ColumnElement[bool]:
    """Return the SQL condition that a person's data, from `moment` if given, is being erased."""
    covered = () if moment is None else (table.c.up_to >= moment,)
    return exists().where(table.c.owner_id == player_id, table.c.board_set_id == 0, *covered)


def of_board_set(board_set_id: Any) -> ColumnElement[bool]:
    return exists().where(table.c.board_set_id == board_set_id)


def delete_some(connection: Connection, rows: Table, *conditions: ColumnElement[bool]) -> bool:
    """Delete one batch of the matching rows, and return whether more may be left."""
    batch = select(*rows.primary_key).where(*conditions).limit(BATCH).correlate(None)
    deleted = connection.execute(rows.delete().where(tuple_(*rows.primary_key).in_(batch)))
    # A short batch proves nothing: another transaction may have deleted some of it.
    return deleted.rowcount == BATCH or connection.execute(batch.limit(1)).first() is not None
