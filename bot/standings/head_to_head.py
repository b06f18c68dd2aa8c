"""The running score between two players, kept once from each side."""

import operator
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, func, literal, or_, select

from bot.database import erasures
from bot.database.columns import Moment
from bot.database.dialects import upsert_adding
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
_RECORD = select(
    *rivalries.c["wins", "losses", "ties"], FORGOTTEN_RIVALRY.label("forgotten")
).filter_by(**_PAIR)


def between(connection: Connection, server: Server | None, player_id: int, rival_id: int) -> Record:
    pair = _pair(player_id, rival_id, server.board_set_id if server else 0)
    return _record_of(connection.execute(_RECORD, pair).first())


def add(connection: Connection, match: Match[Any], server: Server | None) -> Match[Any]:
    """Count a result between two people, and return the match with their running score."""
    place_of = {seat.player_id: result.place for seat, result in match.placed if seat.player_id}
    if not len(place_of) == len(match.results) == 2:
        return match
    board_set_id, (first, second) = server.board_set_id if server else 0, place_of
    old = connection.execute(_RECORD, _pair(first, second, board_set_id)).first()
    if old and old.forgotten:  # `forget` has yet to reach the record, and this starts a new one.
        erase(connection, first, [(second, board_set_id)], only_forgotten=True)
    gained = {id: outcome(place, list(place_of.values())) for id, place in place_of.items()}
    rows = [
        {"player_id": player_id, "board_set_id": board_set_id, "rival_id": rival_id}
        | {"rounds": 1, "played_at": match.ended_at}
        | gained[player_id]._asdict()
        for player_id, rival_id in sorted([(first, second), (second, first)])
    ]
    upsert_adding(connection, rivalries, rows)
    return replace(match, score=Record(*map(operator.add, _record_of(old), gained[first])))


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


def _record_of(row: Row[*tuple[Any, ...]] | None) -> Record:
    return Record(row.wins, row.losses, row.ties) if row and not row.forgotten else Record()


def _pair(player_id: int, rival_id: int, board_set_id: int) -> dict[str, int]:
    return {"of_player_id": player_id, "of_rival_id": rival_id, "of_board_set_id": board_set_id}
