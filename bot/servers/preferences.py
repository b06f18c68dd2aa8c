"""Storing a person's preferences, which hold in every server."""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from sqlalchemy import Boolean, Column, ColumnElement, Connection, Table, Text, select

from bot.database.columns import key, metadata
from bot.database.dialects import lock, put
from bot.database.personal_data import DataOwner, Export, erase, rows_of

table = Table(
    "preferences",
    metadata,
    key("player_id"),
    Column("pings", Boolean, nullable=False),
    Column("challenges", Boolean, nullable=False),
    Column("language", Text),
    Column("locale", Text),
)


class Preferences(NamedTuple):
    pings: bool = True
    challenges: bool = True
    language: str | None = None
    """The language of their private replies, or None to follow their Discord locale."""
    locale: str | None = None
    """The language that Discord last gave for them in a DM, unless that was English."""


def of(connection: Connection, player_ids: Collection[int]) -> dict[int, Preferences]:
    chosen = _where(connection, table.c.player_id.in_(player_ids))
    return {each: chosen.get(each, Preferences()) for each in player_ids}


def with_languages(connection: Connection) -> dict[int, Preferences]:
    return _where(connection, table.c.language.is_not(None) | table.c.locale.is_not(None))


def _where(connection: Connection, wanted: ColumnElement[bool]) -> dict[int, Preferences]:
    rows = connection.execute(
        select(table.c.player_id, *table.c[Preferences._fields]).where(wanted)
    )
    return {player_id: Preferences(*chosen) for player_id, *chosen in rows}


def change(connection: Connection, player_id: int, changes: Mapping[str, Any]) -> Preferences:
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


DATA_OWNER = DataOwner(
    (table,), _export, forget=lambda connection, id, now: erase(connection, table, player_id=id)
)
