"""Servers' options, and whether each still has the bot."""

import secrets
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

from bot.database import erasures
from bot.database.columns import Moment, key, later_count, metadata
from bot.database.dialects import lock, put
from bot.database.keeper import Keeper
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
    Column("ledger", BigInteger),  # Null until a reset. Negative, so that it is no server's id.
    Index("servers_by_recap", "recap_due_at"),
)

KEEPER = Keeper(
    (table,),
    purge_some=lambda connection, id: erasures.delete_some(connection, table, table.c.id == id),
)

_BY_ID = select(table).where(table.c.id == bindparam("server_id"))


def get(connection: Connection, server_id: int) -> Server:
    row = connection.execute(_BY_ID, {"server_id": server_id}).first()
    if row is None:
        return Server(server_id)
    return Server(
        row.id, _ids(row.channels), row.boards, row.time_zone, row.recap_channel_id, row.ledger
    )


def change(
    connection: Connection, server_id: int, changes: Mapping[str, Any], now: datetime
) -> Server:
    lock(connection, server_id)
    server = replace(get(connection, server_id), **changes)
    row = asdict(server) | {"channels": " ".join(map(str, server.channels)) or None}
    del row["new_ledger"]
    if changes.keys() & {"time_zone", "recap_channel_id"}:
        row["recap_due_at"] = server.next_recap(now) if server.recap_channel_id else None
    if "recap_channel_id" in changes:
        row["recaps_unplayed"] = 0
    put(connection, table, [row])
    return server


def retire_ledger(connection: Connection, server_id: int) -> int:
    """Give a server an empty ledger, and return the one that it had."""
    lock(connection, server_id)
    retired = get(connection, server_id).ledger
    put(connection, table, [{"id": server_id, "ledger": -1 - secrets.randbits(62)}])
    return retired


def from_ledgers(connection: Connection, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return boards' rows under their servers' ids, without those that a reset has hidden."""
    ledgers, erasing = {row["server_id"] for row in rows}, erasures.table.c.ledger
    renamed = select(*table.c["ledger", "id"]).where(table.c.ledger.in_(ledgers))
    ids = {row.ledger: row.id for row in connection.execute(renamed)}
    retired = set(connection.scalars(select(erasing).where(erasing != 0)))
    return [
        row | {"server_id": ids.get(row["server_id"], row["server_id"])}
        for row in rows
        if row["server_id"] not in retired
    ]


def has_returned(connection: Connection, server_id: int, since: datetime) -> bool:
    back = table.c.left_at.is_(None) | (table.c.left_at > since)
    return connection.scalar(select(table.c.id).where(table.c.id == server_id, back)) is not None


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
    """Return the servers that have been gone so long, and are not being erased already."""
    c, begun = table.c, select(erasures.table.c.owner_id)
    query = select(c.id).where(c.left_at <= moment, shards.cover(c.id), c.id.not_in(begun))
    return list(connection.scalars(query))


def _ids(stored: str | None) -> tuple[int, ...]:
    return tuple(map(int, (stored or "").split()))
