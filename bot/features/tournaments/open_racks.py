"""The racks of tournaments whose players have yet to play a word."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, select

from bot.features.declaration import RackSource
from bot.features.tournaments.rules.tournament import Stage, Tournament
from bot.features.tournaments.tables import entrants, tournaments
from bot.messaging.open_racks import OpenRack

_LATEST_START = timedelta(minutes=5)
"""A rack's clock starts afresh if its message is late, so it may outlast the time shown."""

_UNPLAYED = (
    select(entrants.c.player_id, *tournaments.c["id", "step", "tiles", "language", "closes_at"])
    .join_from(tournaments, entrants)
    .where(tournaments.c.due_at.is_not(None), tournaments.c.stage == Stage.RACK.value)
    .where(entrants.c.word.is_(None))
)


def enter_button_id(tournament_id: int, step: int) -> str:
    return f"rack-enter:{tournament_id}:{step}"


def open_rack(tournament: Tournament) -> OpenRack:
    assert tournament.rack
    button_id, until = enter_button_id(tournament.id, tournament.step), tournament.closes_at
    return OpenRack(button_id, tournament.rack.tiles, tournament.language, until + _LATEST_START)


def _stored(connection: Connection, *wanted: ColumnElement[bool]) -> Iterator[tuple[int, OpenRack]]:
    for row in connection.execute(_UNPLAYED.where(*wanted)):
        button_id, until = enter_button_id(row.id, row.step), row.closes_at + _LATEST_START
        yield row.player_id, OpenRack(button_id, row.tiles, row.language, until)


def _of_player(connection: Connection, player_id: int, now: datetime) -> list[OpenRack]:
    return [rack for _, rack in _stored(connection, entrants.c.player_id == player_id)]


SOURCE = RackSource(_of_player, lambda connection, now: _stored(connection))
