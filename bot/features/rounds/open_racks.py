"""The racks of rounds whose players have yet to play a word."""

import json
from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, select

from bot.features.declaration import RackSource
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import CLOCK, Round
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.matches.match import Match
from bot.matches.seat import Turn
from bot.matches.tables import matches, seats
from bot.messaging.open_racks import OpenRack

_UNPLAYED = (
    select(seats.c.player_id, *matches.c["id", "details", "language", "closes_at"])
    .join_from(matches, seats)
    .where(matches.c.due_at.is_not(None), matches.c.game.in_([Duel.name, Table.name, Solo.name]))
    .where(seats.c.turn.in_([Turn.THINKING.value, Turn.PAUSED.value]))
)


def enter_button_id(match_id: int) -> str:
    return f"enter:{match_id}"


def open_rack(match: Match[Round]) -> OpenRack:
    return _open_rack(match.id, match.game.rack.tiles, match.language, match.game.closes_at)


def _open_rack(match_id: int, tiles: str, language: str, seating_closes_at: datetime) -> OpenRack:
    return OpenRack(enter_button_id(match_id), tiles, language, seating_closes_at + CLOCK)


def _stored(connection: Connection, *wanted: ColumnElement[bool]) -> Iterator[tuple[int, OpenRack]]:
    for row in connection.execute(_UNPLAYED.where(*wanted)):
        tiles = json.loads(row.details)["rack"]
        yield row.player_id, _open_rack(row.id, tiles, row.language, row.closes_at)


def _of_player(connection: Connection, player_id: int, now: datetime) -> list[OpenRack]:
    theirs = seats.c.player_id == player_id, seats.c.rated_in.is_(None)
    return [rack for _, rack in _stored(connection, *theirs)]


SOURCE = RackSource(_of_player, lambda connection, now: _stored(connection))
