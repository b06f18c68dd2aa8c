"""Servers' options, and whether each still has the bot."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, replace
from datetime import datetime
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Integer,
    Table,
    Text,
    bindparam,
    select,
    update,
)

from bot.database.columns import Moment, key, later_count, metadata
from bot.database.dialects import lock, put
from bot.database.keeper import Keeper, erase
from bot.database.shards import Shards
from bot.servers.server import Server

table = Table(
    "servers",
    metadata,
    key("id"),
    Column("channels", Text),  # Ids with spaces between. Null for all channels.
    Column("boards", Boolean, nullable=False, default=True),
    Column("time_zone", Text, nullable=False, default="UTC"),
    Column("left_at", Moment),
    Column("greeted", Boolean, nullable=False, default=False),
    Column("recap_channel_id", BigInteger),
    Column("recap_due_at", Moment),
    Column("recap_number", Integer),  # The last puzzle that was recapped.
    later_count("recaps_unplayed"),  # How many puzzles in a row nobody here has played.
    Index("servers_by_recap", "recap_due_at"),
)

KEEPER = Keeper((table,), purge=lambda connection, id: erase(connection, table, id=id))

_BY_ID = select(table).where(table.c.id == bindparam("server_id"))


def get(connection: Connection, server_id: int) -> Server:
    row = connection.execute(_BY_ID, {"server_id": server_id}).first()
    if row is None:
        return Server(server_id)
    return Server(row.id, _ids(row.channels), row.boards, row.time_zone, row.recap_channel_id)


def change(
    connection: Connection, server_id: int, changes: Mapping[str, Any], now: datetime
) -> Server:
    lock(connection, server_id)
    server = replace(get(connection, server_id), **changes)
    row = asdict(server) | {"channels": " ".join(map(str, server.channels)) or None}
    if changes.keys() & {"time_zone", "recap_channel_id"}:
        row["recap_due_at"] = server.next_recap(now) if server.recap_channel_id else None
    if "recap_channel_id" in changes:
        row["recaps_unplayed"] = 0
    put(connection, table, [row])
    return server


def play_channels(connection: Connection) -> dict[int, tuple[int, ...]]:
    """Return the channels of each server that limits where the bot plays."""
    query = select(*table.c["id", "channels"]).where(table.c.channels.is_not(None))
    return {row.id: _ids(row.channels) for row in connection.execute(query)}


def note_present(
    connection: Connection, present: Collection[int], shards: Shards, now: datetime
) -> None:
    """Note which of these shards' servers have the bot, including changes while it was down."""
    query = select(*table.c["id", "left_at"]).where(shards.cover(table.c.id))
    here = {row.id for row in connection.execute(query) if row.left_at is None}
    rows = [{"id": each, "left_at": None} for each in sorted(set(present) - here)]
    put(connection, table, rows)
    if gone := here - set(present):
        connection.execute(update(table).where(table.c.id.in_(gone)).values(left_at=now))


def left_before(connection: Connection, moment: datetime, shards: Shards) -> list[int]:
    query = select(table.c.id).where(table.c.left_at <= moment, shards.cover(table.c.id))
    return list(connection.scalars(query))


def _ids(stored: str | None) -> tuple[int, ...]:
    return tuple(map(int, (stored or "").split()))
