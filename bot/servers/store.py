"""The servers table: each server's options, its recurring events, and when the bot left it."""

import secrets
from collections.abc import Collection, Mapping
from datetime import datetime, time
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Date,
    Index,
    Integer,
    Row,
    Table,
    Text,
    bindparam,
    select,
    update,
)

from bot.database import erasures
from bot.database.columns import Moment, count_from_zero, key, language, metadata
from bot.database.dialects import lock, put
from bot.database.personal_data import DataOwner
from bot.database.shards import Shards
from bot.language.catalogue import DEFAULT
from bot.servers.server import RECAP_TIME, Server, Weekly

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
    count_from_zero("recaps_unplayed"),  # How many puzzles in a row nobody here has played.
    Column("board_set_id", BigInteger),  # Null until a reset, then negative: never a server's id.
    Column("weekly_minute", Integer),  # The tournament's start, counted from Monday 00:00.
    Column("weekly_channel_id", BigInteger),
    Column("weekly_due_at", Moment),
    Column("weekly_held_on", Date),
    Column("role_id", BigInteger),
    Column("honours_due_at", Moment),
    Column("honoured_week", Date),
    Column("honoured_month", Date),
    language(),
    Column("hunt_channel_id", BigInteger),
    Column("hunt_due_at", Moment),
    Column("recap_minute", Integer),  # Counted from midnight. Null for the usual time.
    Column("wide_words", Boolean),
    Column("games_off", Text),  # Names with spaces between. Null if every game is on.
    Index("servers_by_recap", "recap_due_at"),
    Index("servers_by_weekly", "weekly_due_at"),
    Index("servers_by_honours", "honours_due_at"),
    Index("servers_by_hunt", "hunt_due_at"),
    Index("servers_by_board_set", "board_set_id"),
)

DATA_OWNER = DataOwner(
    (table,),
    purge_some=lambda connection, id: erasures.delete_some(connection, table, table.c.id == id),
)

_MINUTES_A_DAY = 24 * 60
_BY_ID = select(table).where(table.c.id == bindparam("server_id"))


def get(connection: Connection, server_id: int) -> Server:
    row = connection.execute(_BY_ID, {"server_id": server_id}).first()
    return server_of(row) if row else Server(server_id)


def server_of(row: Row[Any]) -> Server:
    weekly = None
    if row.weekly_channel_id:
        weekday, minute = divmod(row.weekly_minute, _MINUTES_A_DAY)
        weekly = Weekly(weekday, time(*divmod(minute, 60)), row.weekly_channel_id)
    return Server(
        row.id,
        _ids(row.channels),
        row.boards,
        row.time_zone,
        row.recap_channel_id,
        row.board_set_id,
        weekly,
        row.role_id,
        row.language,
        row.hunt_channel_id,
        RECAP_TIME if row.recap_minute is None else time(*divmod(row.recap_minute, 60)),
        bool(row.wide_words),
        frozenset((row.games_off or "").split()),
    )


def with_board_set(connection: Connection, board_set_id: int) -> Server | None:
    """Return the server that uses this board set, or None if a reset has replaced the set."""
    renamed = select(table.c.id).filter_by(board_set_id=board_set_id)
    server = get(connection, board_set_id if board_set_id > 0 else connection.scalar(renamed) or 0)
    return server if server.board_set_id == board_set_id else None


def change(
    connection: Connection, server_id: int, changes: Mapping[str, Any], now: datetime
) -> Server:
    lock(connection, server_id)
    before = get(connection, server_id)
    server = before.changed(changes)
    row = vars(server) | {"channels": " ".join(map(str, server.channels)) or None}
    row["games_off"] = " ".join(sorted(server.games_off)) or None
    del row["new_board_set_id"], row["weekly"], row["recap_time"]
    if "recap_time" in changes:
        row["recap_minute"] = 60 * server.recap_time.hour + server.recap_time.minute
    if server.weekly != before.weekly:
        row |= _weekly_columns(server.weekly)
    if (server.weekly, server.time_zone) != (before.weekly, before.time_zone):
        row["weekly_due_at"] = server.next_notice(now)
    if changes.keys() & {"time_zone", "recap_channel_id", "recap_time", "role_id"}:
        row["honours_due_at"] = now if "role_id" in changes else server.next_recap(now)
    if changes.keys() & {"time_zone", "recap_channel_id", "recap_time"}:
        row["recap_due_at"] = server.next_recap(now) if server.recap_channel_id else None
    if "recap_channel_id" in changes:
        row["recaps_unplayed"] = 0
    if "hunt_channel_id" in changes or "hunt" in before.games_off - server.games_off:
        row["hunt_due_at"] = now if server.hunt_channel_id else None
    put(connection, table, [row])
    return server


def review_honours(connection: Connection, server_id: int, now: datetime) -> None:
    """Schedule a check of who holds the champion's role, after the boards were corrected."""
    with_role = update(table).where(table.c.id == server_id, table.c.role_id.is_not(None))
    connection.execute(with_role.values(honours_due_at=now))


def retire_board_set(connection: Connection, server_id: int) -> int:
    """Give a server a new, empty board set, and return the old set's id."""
    lock(connection, server_id)
    retired = get(connection, server_id).board_set_id
    put(connection, table, [{"id": server_id, "board_set_id": -1 - secrets.randbits(62)}])
    return retired


def rows_for_export(connection: Connection, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return board rows with `server_id` for `board_set_id`, without those that were reset."""
    ids = {row["board_set_id"]: row["board_set_id"] for row in rows}
    renamed = select(*table.c["board_set_id", "id"]).where(table.c.board_set_id.in_(ids))
    ids |= {row.board_set_id: row.id for row in connection.execute(renamed)}
    erasing = erasures.table.c.board_set_id
    retired = set(connection.scalars(select(erasing).where(erasing != 0)))
    return [
        {"server_id": ids[board_set_id]} | row
        for row in map(dict, rows)
        if (board_set_id := row.pop("board_set_id")) not in retired
    ]


def has_returned(connection: Connection, server_id: int, since: datetime) -> bool:
    """Return whether a server has had the bot at any time since this moment."""
    back = table.c.left_at.is_(None) | (table.c.left_at > since)
    return connection.scalar(select(table.c.id).where(table.c.id == server_id, back)) is not None


def play_channels(connection: Connection) -> dict[int, tuple[int, ...]]:
    """Return the channels of each server that limits where the bot plays."""
    query = select(*table.c["id", "channels"]).where(table.c.channels.is_not(None))
    return {row.id: _ids(row.channels) for row in connection.execute(query)}


def games_off(connection: Connection) -> dict[int, frozenset[str]]:
    query = select(*table.c["id", "games_off"]).where(table.c.games_off.is_not(None))
    return {row.id: frozenset(row.games_off.split()) for row in connection.execute(query)}


def languages(connection: Connection) -> dict[int, str]:
    """Return the language of each server that is not in English."""
    query = select(*table.c["id", "language"]).where(table.c.language != DEFAULT)
    return {row.id: row.language for row in connection.execute(query)}


def note_present(
    connection: Connection, present: Collection[int], shards: Shards, now: datetime
) -> None:
    """Record which servers have the bot, to catch joins and removals while it was down."""
    query = select(*table.c["id", "left_at"]).where(shards.cover(table.c.id))
    here = {row.id for row in connection.execute(query) if row.left_at is None}
    rows = [{"id": each, "left_at": None} for each in sorted(set(present) - here)]
    put(connection, table, rows)
    if gone := here - set(present):
        connection.execute(update(table).where(table.c.id.in_(gone)).values(left_at=now))


def left_before(connection: Connection, moment: datetime, shards: Shards) -> list[int]:
    """Return the servers that removed the bot by this moment, and are not yet being erased."""
    c, begun = table.c, select(erasures.table.c.owner_id)
    query = select(c.id).where(c.left_at <= moment, shards.cover(c.id), c.id.not_in(begun))
    return list(connection.scalars(query))


def _weekly_columns(weekly: Weekly | None) -> dict[str, Any]:
    minute = weekly and weekly.weekday * _MINUTES_A_DAY + 60 * weekly.at.hour + weekly.at.minute
    channel_id = weekly and weekly.channel_id
    return {"weekly_minute": minute, "weekly_channel_id": channel_id, "weekly_held_on": None}


def _ids(stored: str | None) -> tuple[int, ...]:
    return tuple(map(int, (stored or "").split()))
