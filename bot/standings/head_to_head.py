"""The running score between two players, kept once from each side."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, literal, or_, select

from bot.database import erasures
from bot.database.columns import Moment
from bot.database.dialects import add_up
from bot.play.match import Match, Record
from bot.servers.server import Server
from bot.standings.ratings import outcome
from bot.standings.tables import rivalries

_LAST_PLAYED = func.coalesce(
    rivalries.c.played_at, literal(datetime(2000, 1, 1, tzinfo=UTC), Moment)
)
FORGOTTEN_RIVALRY = or_(
    *(erasures.of_person(each, _LAST_PLAYED) for each in rivalries.c["player_id", "rival_id"])
)
"""The condition that `forget` is about to erase a record. A record begun since then is spared."""

# Built once: when many matches end together, building a query costs more than running it.
_PAIR: dict[str, Any] = {
    name: bindparam(f"of_{name}") for name in ("player_id", "rival_id", "board_set_id")
}
_DELETE = delete(rivalries).filter_by(**_PAIR)
_DELETE_FORGOTTEN = _DELETE.where(FORGOTTEN_RIVALRY)
_RECORD = (
    select(*rivalries.c["wins", "losses", "ties"]).filter_by(**_PAIR).where(~FORGOTTEN_RIVALRY)
)


def between(connection: Connection, server: Server | None, player_id: int, rival_id: int) -> Record:
    pair = _pair(player_id, rival_id, server.board_set_id if server else 0)
    return Record(*connection.execute(_RECORD, pair).first() or ())


def add(connection: Connection, match: Match[Any], server: Server | None) -> Match[Any]:
    """Count a result between two people, and return the match with their running score."""
    place_of = {seat.player_id: result.place for seat, result in match.placed if seat.player_id}
    if not len(place_of) == len(match.results) == 2:
        return match
    board_set_id, (low, high) = server.board_set_id if server else 0, sorted(place_of)
    # A `forget` may not have reached their old record yet, and this result starts a new one.
    erase(connection, low, [(high, board_set_id)], only_forgotten=True)
    rows = [
        {"player_id": player_id, "board_set_id": board_set_id, "rival_id": rival_id}
        | {"rounds": 1, "played_at": match.ended_at}
        | outcome(place_of[player_id], list(place_of.values()))._asdict()
        for player_id, rival_id in ((low, high), (high, low))
    ]
    add_up(connection, rivalries, rows)
    return replace(match, score=between(connection, server, *place_of))


def erase(
    connection: Connection, player_id: int, rivals: Iterable[tuple[int, int]], only_forgotten: bool
) -> None:
    """Delete both sides of a player's records. `rivals` has each rival's id and the board set's."""
    pairs = [
        _pair(one, other, board_set_id)
        for rival_id, board_set_id in rivals
        for one, other in ((player_id, rival_id), (rival_id, player_id))
    ]
    if pairs:
        connection.execute(_DELETE_FORGOTTEN if only_forgotten else _DELETE, pairs)


def _pair(player_id: int, rival_id: int, board_set_id: int) -> dict[str, int]:
    return {"of_player_id": player_id, "of_rival_id": rival_id, "of_board_set_id": board_set_id}
