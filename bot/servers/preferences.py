"""What a person has asked to be spared, in every server."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Boolean, Column, Connection, Table, select

from bot.database.columns import key, metadata
from bot.database.dialects import lock, put
from bot.database.keeper import Export, Keeper, erase, rows_of

table = Table(
    "preferences",
    metadata,
    key("player_id"),
    Column("pings", Boolean, nullable=False),
    Column("challenges", Boolean, nullable=False),
)


class Preferences(NamedTuple):
    pings: bool = True
    challenges: bool = True


def of(connection: Connection, player_ids: Collection[int]) -> dict[int, Preferences]:
    rows = connection.execute(select(table).where(table.c.player_id.in_(player_ids)))
    chosen = {row.player_id: Preferences(row.pings, row.challenges) for row in rows}
    return {each: chosen.get(each, Preferences()) for each in player_ids}


def change(connection: Connection, player_id: int, changes: Mapping[str, bool]) -> Preferences:
    lock(connection, player_id)
    preferences = of(connection, [player_id])[player_id]._replace(**changes)
    if preferences == Preferences():
        erase(connection, table, player_id=player_id)
    else:
        put(connection, table, [{"player_id": player_id, **preferences._asdict()}])
    return preferences


def _export(connection: Connection, player_id: int) -> Export:
    rows = rows_of(connection, select(table).filter_by(player_id=player_id))
    return {"preferences": rows} if rows else {}


KEEPER = Keeper(
    (table,), _export, forget=lambda connection, id, now: erase(connection, table, player_id=id)
)
