"""Matches, in and out of their tables."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select, update

from bot.database import erasures
from bot.database.dialects import insert_new, put
from bot.matches.friendly import Friendly
from bot.matches.game import State, Stored
from bot.matches.kind import GameKind
from bot.matches.match import Match, Result
from bot.matches.mistakes import NoSuchMatch
from bot.matches.ratings import Record
from bot.matches.seat import Seat, Turn
from bot.matches.tables import matches, moves, seats
from bot.messaging.people import Place
from scoring.words.lexicon import Lexicons

BOARD_SET = func.coalesce(matches.c.board_set_id, matches.c.server_id)
RESET = matches.c.ended_at.is_not(None) & erasures.of_board_set(BOARD_SET)
"""The condition that a match is waiting to be erased."""
FORGOTTEN = erasures.of_person(seats.c.player_id, matches.c.ended_at)
"""The condition that a seat is waiting to be made nameless."""
NAMELESS: dict[str, Any] = {"name": ""} | dict.fromkeys(
    ("player_id", "word", "played_at", "deadline", "first_deadline")
)

_SEAT_FIELDS = [field.name for field in fields(Seat)]
_WHOLE = (
    select(matches, seats, FORGOTTEN.label("forgotten"))
    .join_from(matches, seats)
    .where(~RESET)
    .order_by(matches.c.id, seats.c.position)
)
_BY_ID = _WHOLE.where(matches.c.id == bindparam("match_id"))
_UPDATE = update(matches).where(matches.c.id == bindparam("match_id"))
_LOGGED = select(moves.c.kind).filter_by(
    match_id=bindparam("match_id"), request_id=bindparam("request_id")
)


class Store:
    def __init__(self, kinds: Iterable[GameKind], lexicons: Lexicons) -> None:
        self.kinds = {kind.rules.name: kind for kind in kinds}
        self._lexicons = lexicons

    def find(self, connection: Connection, match_id: int) -> Match[Any] | None:
        rows = connection.execute(_BY_ID, {"match_id": match_id}).all()
        return self._match_of(rows) if rows else None

    def get(self, connection: Connection, match_id: int) -> Match[Any]:
        match = self.find(connection, match_id)
        if match is None:
            raise NoSuchMatch
        return match

    def open_for(self, connection: Connection, player_ids: Collection[int]) -> list[Match[Any]]:
        """Return the open matches in which any of these people has a seat."""
        theirs = seats.alias()
        unrated = select(theirs.c.match_id).where(
            theirs.c.player_id.in_(player_ids), theirs.c.rated_in.is_(None)
        )
        return self._open(connection, matches.c.id.in_(unrated))

    def open_in(self, connection: Connection, channel_id: int) -> list[Match[Any]]:
        here = matches.c.channel_id == channel_id
        return self._open(connection, here, matches.c.due_at.is_not(None))

    def open_in_server(self, connection: Connection, server_id: int) -> list[Match[Any]]:
        # In two steps, or SQLite would read all of the server's finished matches.
        every = select(*matches.c["id", "server_id"]).where(matches.c.due_at.is_not(None))
        here = [row.id for row in connection.execute(every) if row.server_id == server_id]
        return self.several(connection, here)

    def several(self, connection: Connection, match_ids: Collection[int]) -> list[Match[Any]]:
        return self._where(connection, matches.c.id.in_(match_ids))

    def _open(self, connection: Connection, *conditions: ColumnElement[bool]) -> list[Match[Any]]:
        return self._where(connection, matches.c.state == State.OPEN, *conditions)

    def _where(self, connection: Connection, *conditions: ColumnElement[bool]) -> list[Match[Any]]:
        by_match = defaultdict(list)
        for row in connection.execute(_WHOLE.where(*conditions)):
            by_match[row.id].append(row)
        return [self._match_of(rows) for rows in by_match.values()]

    def _match_of(self, rows: Sequence[Row[Any]]) -> Match[Any]:
        first = rows[0]
        stored = Stored(
            tuple(map(_seat_of, rows)),
            first.closes_at,
            State(first.state),
            json.loads(first.details),
        )
        return Match(
            first.id,
            Place(first.channel_id, first.server_id, can_post=first.can_post),
            first.language,
            self.kinds[first.game].rules.restore(stored, self._lexicons(first.language)),
            first.message_id,
            Friendly(first.friendly) if first.friendly else None,
            Record(first.host_wins, first.host_losses, first.host_ties),
            {row.position: _result_of(row) for row in rows if row.place},
            first.ended_at,
            first.board_set_id,
        )


def save(
    connection: Connection, match: Match[Any], before: Match[Any] | None, now: datetime
) -> datetime | None:
    """Write a match and the seats that have changed, and return when time will next change it."""
    stored: Stored = match.game.stored()
    due_at: datetime | None = match.game.next_change(now) if match.is_open else None
    row = {
        "game": match.game.name,
        "language": match.language,
        "server_id": match.place.server_id,
        "channel_id": match.place.channel_id,
        "can_post": match.place.can_post,
        "message_id": match.message_id,
        "state": stored.state.value,
        "details": json.dumps(stored.details),
        "closes_at": stored.closes_at,
        "ended_at": match.ended_at,
        "board_set_id": match.new_board_set_id,
        "friendly": match.friendly and match.friendly.value,
        "host_wins": match.score.wins,
        "host_losses": match.score.losses,
        "host_ties": match.score.ties,
        "due_at": due_at,
    }
    if before is None:
        put(connection, matches, [row | {"id": match.id}])
    elif not connection.execute(_UPDATE, row | {"match_id": match.id}).rowcount:
        raise NoSuchMatch  # Its server has been erased meanwhile, and it must not come back.
    old = dict(enumerate(_seat_rows(before))) if before else {}
    put(connection, seats, [new for at, new in enumerate(_seat_rows(match)) if new != old.get(at)])
    return due_at


def set_message(connection: Connection, match_id: int, message_id: int | None) -> None:
    connection.execute(update(matches).filter_by(id=match_id).values(message_id=message_id))


class Logged(NamedTuple):
    match_id: int
    request_id: int
    player_id: int | None
    kind: str
    made_at: datetime


def log(connection: Connection, move: Logged) -> None:
    connection.execute(insert_new(connection, moves), move._asdict())


def is_logged(connection: Connection, match_id: int, request_id: int) -> bool:
    found = connection.execute(_LOGGED, {"match_id": match_id, "request_id": request_id})
    return found.first() is not None


def has_moved_since(connection: Connection, match_id: int, player_id: int, request_id: int) -> bool:
    theirs = select(moves.c.kind).filter_by(match_id=match_id, player_id=player_id)
    return connection.execute(theirs.where(moves.c.request_id > request_id)).first() is not None


def requests_of(connection: Connection, match_id: int, kind: str) -> list[int]:
    """Return the ids of a match's moves of one kind."""
    query = select(moves.c.request_id).filter_by(match_id=match_id, kind=kind)
    return list(connection.scalars(query))


def _seat_rows(match: Match[Any]) -> list[dict[str, Any]]:
    rows = []
    for position, seat in enumerate(match.game.seats):
        result = match.results.get(position)
        rated = result and result.rating_after is not None
        rows.append(
            {name: value for name, value in vars(seat).items() if name in seats.c}
            | (result._asdict() if result else dict.fromkeys(Result._fields))
            | {
                "match_id": match.id,
                "position": position,
                "turn": seat.turn.value,
                "rated_in": (match.new_board_set_id or match.place.server_id) if rated else None,
                "rated_at": match.ended_at if rated else None,
            }
        )
    return rows


def _seat_of(row: Row[Any]) -> Seat:
    stored = {name: getattr(row, name) for name in _SEAT_FIELDS}
    stored["turn"] = Turn(row.turn)
    return Seat(**stored | NAMELESS if row.forgotten else stored)


def _result_of(row: Row[Any]) -> Result:
    if row.forgotten:
        return Result(row.place)
    return Result(row.place, row.rating_before, row.rating_after, row.rated_on)
