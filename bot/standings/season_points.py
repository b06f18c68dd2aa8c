"""A season's points: what earns them, and each player's total for the month.

Every award is kept, under a slot such as one rival in one week, and only the best in each slot
counts. So repeating a win adds nothing, and voiding one leaves the repeat to count in its place.
"""

from collections.abc import Collection, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from sqlalchemy import (
    Column,
    Connection,
    Date,
    Index,
    Table,
    Text,
    bindparam,
    delete,
    func,
    select,
)

from bot.database.columns import board_set_key, counts, key, metadata
from bot.database.dialects import insert_new, upsert_adding
from bot.database.hash_key import HOLDS_HASHES
from bot.database.personal_data import rows_of
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging.people import Person
from bot.servers.server import Server, month_before

FOR_A_RIVAL = 2
FOR_A_DAILY = 1
SMALLEST_FIELD = 4
"""A tournament of fewer players earns nothing."""
PAID_PLACES = 10

awards = Table(
    "awards",
    metadata,
    board_set_key(),
    key("player_id"),
    Column("month", Date, primary_key=True),
    Column("slot", Text, primary_key=True),
    key("source_id"),  # The match, tournament or puzzle.
    *counts("points"),
    Index("awards_by_person", "player_id"),
    info=HOLDS_HASHES,
    sqlite_with_rowid=False,
)

months = Table(
    "months",
    metadata,
    board_set_key(),
    Column("month", Date, primary_key=True),
    key("player_id"),  # Negative for a champion who has had their data erased.
    Column("name", Text, nullable=False),
    *counts("points"),
    Index("months_by_points", "board_set_id", "month", "points", "player_id"),
    # With the points, or SQLite finds a player's titles by reading every month's board.
    Index("months_by_person", "player_id", "board_set_id", "month", "points"),
)

_THEIRS = (
    awards.c.board_set_id == bindparam("board_set"),
    awards.c.player_id.in_(bindparam("players", expanding=True)),
)
_BEST = (
    select(*awards.c["player_id", "slot"], func.max(awards.c.points).label("best"))
    .where(*_THEIRS, awards.c.month == bindparam("in_month"))
    .where(awards.c.slot.in_(bindparam("slots", expanding=True)))
    .group_by(*awards.c["player_id", "slot"])
)
_PRUNE = delete(awards).where(*_THEIRS, awards.c.month < bindparam("before"))


class Award(NamedTuple):
    """Points for one player. Of a player's awards in one slot, only the best counts."""

    player: Person
    slot: str
    points: int


def for_match(
    places: Mapping[Person, int], server: Server, keyed_hash: KeyedHash, now: datetime
) -> list[Award]:
    """Return what a rated match earns. The slot is a hash, so it outlasts a `forget`."""
    week = server.monday(now)
    return [
        Award(player, keyed_hash("rival", player.id, rival.id, week)[:12], FOR_A_RIVAL)
        for player, place in places.items()
        for rival, rivals_place in places.items()
        if place < rivals_place
    ]


def for_daily(player: Person, number: int) -> list[Award]:
    return [Award(player, f"daily {number}", FOR_A_DAILY)]


def for_tournament(places: Mapping[Person, int], server: Server, now: datetime) -> list[Award]:
    if len(places) < SMALLEST_FIELD:
        return []
    beaten = {
        player: min(sum(other > place for other in places.values()), PAID_PLACES + 1 - place)
        for player, place in places.items()
        if place <= PAID_PLACES
    }
    slot = f"tournament {server.today(now).day}"
    return [Award(player, slot, FOR_A_RIVAL * count) for player, count in beaten.items() if count]


def oldest_open(server: Server, now: datetime) -> date:
    """Return the first month whose awards are all kept, and whose games can be voided."""
    return month_before(server.month(now))


def award(
    connection: Connection, server: Server, source_id: int, earned: Sequence[Award], now: datetime
) -> None:
    if not earned:
        return
    month, player_ids = server.month(now), list({each.player.id for each in earned})
    best = _best(connection, server, month, player_ids, [each.slot for each in earned])
    here = {"board_set_id": server.board_set_id, "month": month}
    gains = dict.fromkeys((each.player for each in earned), 0)
    rows = []
    for player, slot, points in earned:
        gains[player] += max(0, points - best.get((player.id, slot), 0))
        rows.append(
            here | {"player_id": player.id, "slot": slot, "source_id": source_id, "points": points}
        )
    connection.execute(insert_new(connection, awards), rows)
    totals = [
        here | {"player_id": player.id, "name": player.name, "points": gain}
        for player, gain in sorted(gains.items())
        if gain
    ]
    upsert_adding(connection, months, totals)
    old = {
        "board_set": server.board_set_id,
        "players": player_ids,
        "before": oldest_open(server, now),
    }
    connection.execute(_PRUNE, old)


def revoke(
    connection: Connection, server: Server, source_id: int, player_ids: Collection[int]
) -> None:
    """Take back what one game earned these players, or any champion who has been forgotten."""
    c = awards.c
    nameless = (
        select(c.player_id).distinct().where(c.board_set_id == server.board_set_id, c.player_id < 0)
    )
    its = *_THEIRS, c.source_id == source_id
    theirs = {
        "board_set": server.board_set_id,
        "players": [*player_ids, *connection.scalars(nameless)],
    }
    gone = rows_of(connection, select(awards).where(*its).params(theirs))
    connection.execute(delete(awards).where(*its), theirs)
    for lost in gone:
        player_id, month, slot = lost["player_id"], lost["month"], lost["slot"]
        left = _best(connection, server, month, [player_id], [slot]).get((player_id, slot), 0)
        total = {"board_set_id": server.board_set_id, "month": month, "player_id": player_id}
        lower = months.update().filter_by(**total)
        connection.execute(lower.values(points=months.c.points - max(0, lost["points"] - left)))
        connection.execute(delete(months).filter_by(**total, points=0))


def _best(
    connection: Connection, server: Server, month: date, player_ids: list[int], slots: list[str]
) -> dict[tuple[int, str], int]:
    wanted = {
        "board_set": server.board_set_id,
        "players": player_ids,
        "in_month": month,
        "slots": slots,
    }
    return {(row.player_id, row.slot): row.best for row in connection.execute(_BEST, wanted)}
