"""The racks that players can still enter a word for, so that the bot repeats no word from one."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, select

from bot.hosting.timetable import AT_ONCE
from bot.messaging.mistakes import Mistake
from bot.messaging.open_racks import OpenRack
from bot.play.match import Match
from bot.play.seat import Turn
from bot.play.store import IS_OPEN, MatchStore
from bot.play.tables import matches, seats

_LONGEST_OVERRUN = timedelta(hours=1)
"""A rack outlasts `closes_at` when a clock is restarted, or a hand goes on to its next turn."""


class RackSource(NamedTuple):
    """How to read open racks from the database, as they stand at a given time."""

    of_player: Callable[[Connection, int, datetime], Iterable[OpenRack]]
    """Gives only the tiles that have been dealt. It may include a rack that is yet to be seen."""
    of_everybody: Callable[[Connection, datetime], Iterable[tuple[int, OpenRack]]]
    """Gives each rack with the id of a player who has seen it. It may include tiles yet to come."""


def action_id(action: str, match: Match[Any]) -> str:
    """Return the id of a button or form that belongs to the match's current stage."""
    stage = match.game.stage
    return f"{action}:{match.id}:{stage}" if stage else f"{action}:{match.id}"


def open_rack(
    button_action: str, match: Match[Any], player_id: int, with_tiles_to_come: bool = True
) -> OpenRack | None:
    game = match.game
    if (seat := game.seat_of(player_id)) and seat.turn is Turn.OUT and seat.deadline:
        return None  # The player's own clock has run out, and no outage excused that.
    try:
        # Whatever the time: a clock that has run out may yet be forgiven.
        tiles = game.rack_to_play(player_id, AT_ONCE).tiles
    except Mistake:
        return None
    if with_tiles_to_come:
        tiles += game.tiles_to_come
    until = game.closes_at + _LONGEST_OVERRUN
    return OpenRack(action_id(button_action, match), tiles, match.language, until)


def source(store: MatchStore) -> RackSource:
    def of_player(connection: Connection, player_id: int, now: datetime) -> Iterator[OpenRack]:
        # Only the tiles that show, or a word that is held back would tell what is to come.
        for match in store.open_for(connection, [player_id]):
            button = store.type_of(match).enter_button
            if rack := open_rack(button, match, player_id, with_tiles_to_come=False):
                yield rack

    def of_everybody(connection: Connection, now: datetime) -> Iterator[tuple[int, OpenRack]]:
        playing = select(seats.c.match_id).join_from(matches, seats).correlate(None)
        playing = playing.where(IS_OPEN, seats.c.turn.in_([Turn.THINKING.value, Turn.PAUSED.value]))
        for match in store.where(connection, matches.c.id.in_(playing)):
            for player_id in filter(None, (seat.player_id for seat in match.game.seats)):
                if rack := open_rack(store.type_of(match).enter_button, match, player_id):
                    yield player_id, rack

    return RackSource(of_player, of_everybody)
