"""Servers' options, and the life of their data."""

from collections.abc import Callable, Collection
from dataclasses import asdict
from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select, update

from bot.games.server import Server
from bot.storage import tables
from bot.storage.dialects import insert_new, lock, put, take_time
from bot.storage.shards import Shards
from bot.storage.tables import rounds, servers

KEPT_AFTER_LEAVING = timedelta(days=30)

_BOARDS = (
    tables.players,
    tables.weeks,
    tables.rivalries,
    tables.word_wins,
    tables.word_scores,
    tables.entries,
)


def get(connection: Connection, server_id: int) -> Server:
    row = connection.execute(select(servers).where(servers.c.id == server_id)).first()
    if row is None:
        return Server(server_id)
    return Server(row.id, _ids(row.channels), row.boards, row.time_zone, row.recap_channel_id)


def change(
    connection: Connection, server_id: int, edit: Callable[[Server], Server], now: datetime
) -> Server:
    lock(connection, server_id)
    server = edit(get(connection, server_id))
    channels = " ".join(map(str, server.channels)) or None
    recap_due_at = server.next_recap(now) if server.recap_channel_id else None
    put(
        connection, servers, [asdict(server) | {"channels": channels, "recap_due_at": recap_due_at}]
    )
    return server


def claim_greeting(connection: Connection, server_id: int) -> bool:
    """Return True to the first caller alone."""
    connection.execute(insert_new(connection, servers), {"id": server_id})
    claim = update(servers).where(servers.c.id == server_id, ~servers.c.greeted)
    return connection.execute(claim.values(greeted=True)).rowcount == 1


def play_channels(connection: Connection) -> dict[int, tuple[int, ...]]:
    """Return the channels of each server that limits where the bot plays."""
    query = select(*servers.c["id", "channels"]).where(servers.c.channels.is_not(None))
    return {row.id: _ids(row.channels) for row in connection.execute(query)}


def reset(connection: Connection, server_id: int) -> None:
    """Empty a server's boards and history. Its options and unfinished rounds stay."""
    take_time(connection)
    lock(connection, server_id)
    for table in _BOARDS:
        connection.execute(delete(table).where(table.c.server_id == server_id))
    connection.execute(delete(rounds).where(rounds.c.server_id == server_id, rounds.c.announced))


def take_roll(
    connection: Connection, present: Collection[int], shards: Shards, now: datetime
) -> None:
    """Note which of these shards' servers have the bot, including changes while it was down."""
    query = select(*servers.c["id", "left_at"]).where(shards.cover(servers.c.id))
    here = {row.id for row in connection.execute(query) if row.left_at is None}
    rows = [{"id": each, "left_at": None} for each in sorted(set(present) - here)]
    put(connection, servers, rows)
    if gone := here - set(present):
        connection.execute(update(servers).where(servers.c.id.in_(gone)).values(left_at=now))


def purge_departed(connection: Connection, now: datetime) -> None:
    """Erase the servers that removed the bot more than 30 days ago."""
    departed = select(servers.c.id).where(servers.c.left_at <= now - KEPT_AFTER_LEAVING)
    for server_id in connection.scalars(departed.order_by(servers.c.id)).all():
        reset(connection, server_id)
        connection.execute(delete(rounds).where(rounds.c.server_id == server_id))
        connection.execute(delete(servers).where(servers.c.id == server_id))


def _ids(stored: str | None) -> tuple[int, ...]:
    return tuple(map(int, (stored or "").split()))
