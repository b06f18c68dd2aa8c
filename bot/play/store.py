"""Reading and writing matches, their seats, and the log of moves."""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import fields
from datetime import datetime
from functools import lru_cache
from operator import itemgetter
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, bindparam, func, select, update

from bot.database import erasures
from bot.database.dialects import insert_new, put
from bot.messaging.people import Place
from bot.play.achievements import Badge
from bot.play.game import Game, State
from bot.play.game_type import GameType
from bot.play.json_fields import JsonFields
from bot.play.match import Friendly, Match, Record, Result
from bot.play.mistakes import NoSuchMatch
from bot.play.seat import Seat, Turn
from bot.play.tables import matches, moves, seats
from scoring.words.lexicon import Lexicons

log = logging.getLogger(__name__)

IS_OPEN = matches.c.due_at.is_not(None)
BOARD_SET = func.coalesce(matches.c.board_set_id, matches.c.server_id)
RESET = matches.c.ended_at.is_not(None) & erasures.of_board_set(BOARD_SET)
"""The condition that a server's reset has hidden a match, and is about to delete it."""
FORGOTTEN = erasures.of_person(seats.c.player_id, matches.c.ended_at)
"""The condition that `forget` has hidden a seat, and is about to make it nameless."""
NAMELESS: dict[str, Any] = {"name": ""} | dict.fromkeys(
    ("player_id", "word", "played_at", "deadline", "first_deadline", "badges")
)

_SEAT_FIELDS = [each.name for each in fields(Seat)]
_SEAT_COLUMNS = [*_SEAT_FIELDS, "seat_details", "forgotten"]
_WITH_SEATS = (
    select(matches, seats, FORGOTTEN.label("forgotten"))
    .outerjoin_from(matches, seats)
    .where(~RESET)
    .order_by(matches.c.id, seats.c.position)
)
_BY_ID = _WITH_SEATS.where(matches.c.id == bindparam("match_id"))
_FEW_SEATS = 10
_FIRST_SEATS = _BY_ID.limit(_FEW_SEATS + 1)
_SEATS_ALONE = _BY_ID.with_only_columns(seats, matches.c.language, FORGOTTEN.label("forgotten"))
"""For a crowd, where repeating the match's columns beside each seat doubles the cost of a read."""
_OTHERS = seats.alias()
_ANOTHER_THINKING = (
    select(_OTHERS.c.position)
    .filter_by(match_id=bindparam("match_id"), turn=Turn.THINKING.value)
    .where(_OTHERS.c.player_id != bindparam("player"))
    .limit(1)
    .scalar_subquery()
)
_TWO_SEATS = _BY_ID.where(
    (seats.c.player_id == bindparam("player")) | (seats.c.position == _ANOTHER_THINKING)
)
_UPDATE = update(matches).where(matches.c.id == bindparam("match_id"))
_LOGGED = select(moves.c.kind).filter_by(
    match_id=bindparam("match_id"), request_id=bindparam("request_id")
)


class MatchStore:
    """Turns the rows of every type of game into a `Match`, and back."""

    def __init__(self, game_types: Iterable[GameType], lexicons: Lexicons) -> None:
        self.game_types = {each.rules.name: each for each in game_types}
        self._json = JsonFields(lexicons)
        # Each join of a tournament reads hundreds of seats that have not changed since the last.
        self._seat_of = lru_cache(maxsize=1024)(self._build_seat)

    def type_of(self, match: Match[Any]) -> GameType:
        return self.game_types[match.game.name]

    def is_game(self, wanted: Callable[[GameType], bool]) -> ColumnElement[bool]:
        """Return the condition that a match is of a wanted type."""
        return matches.c.game.in_([name for name, each in self.game_types.items() if wanted(each)])

    def find(self, connection: Connection, match_id: int) -> Match[Any] | None:
        rows = connection.execute(_FIRST_SEATS, {"match_id": match_id}).all()
        if not rows[_FEW_SEATS:]:
            return self._match_of(rows[0], rows) if rows else None
        crowd = connection.execute(_SEATS_ALONE, {"match_id": match_id}).all()
        return self._match_of(rows[0], crowd) if crowd else None

    def get(self, connection: Connection, match_id: int) -> Match[Any]:
        match = self.find(connection, match_id)
        if match is None:
            raise NoSuchMatch
        return match

    def with_own_seat(
        self, connection: Connection, match_id: int, player_id: int
    ) -> Match[Any] | None:
        """Return a match with only one player's seat, and one other that is thinking, if any."""
        rows = connection.execute(_TWO_SEATS, {"match_id": match_id, "player": player_id}).all()
        return self._match_of(rows[0], rows, tuple(row.position for row in rows)) if rows else None

    def open_for(
        self, connection: Connection, player_ids: Collection[int], rules: type[Game] | None = None
    ) -> list[Match[Any]]:
        """Return the open matches in which any of these people has a seat."""
        theirs = select(_OTHERS.c.match_id).where(
            _OTHERS.c.player_id.in_(player_ids), _OTHERS.c.rated_in.is_(None)
        )
        # By state, or SQLite would start from the index of all open matches.
        wanted = matches.c.id.in_(theirs), matches.c.state == State.OPEN.value
        return self.where(connection, *wanted, rules=rules)

    def open_in(
        self, connection: Connection, channel_id: int, rules: type[Game]
    ) -> list[Match[Any]]:
        return self.where(connection, IS_OPEN, matches.c.channel_id == channel_id, rules=rules)

    def where(
        self, connection: Connection, *wanted: ColumnElement[bool], rules: type[Game] | None = None
    ) -> list[Match[Any]]:
        """Return the matches that meet these conditions. One that cannot be read is left out."""
        if rules:
            wanted += (self.is_game(lambda each: issubclass(each.rules, rules)),)
        by_match, found = defaultdict(list), []
        for row in connection.execute(_WITH_SEATS.where(*wanted)):
            by_match[row.id].append(row)
        for match_id, rows in by_match.items():
            try:
                found.append(self._match_of(rows[0], rows))
            except (LookupError, TypeError, ValueError) as error:
                log.error("Match %d cannot be read (%s)", match_id, type(error).__name__)
        return found

    def save(
        self, connection: Connection, match: Match[Any], before: Match[Any] | None, now: datetime
    ) -> datetime | None:
        """Write a match and the seats that have changed, and return when time next changes it."""
        game: Game = match.game
        due_at = game.next_change(now) if game.is_open else None
        row = {
            "game": game.name,
            "language": match.language,
            "server_id": match.place.server_id,
            "channel_id": match.place.channel_id,
            "can_post": match.place.can_post,
            "message_id": match.message_id,
            "version": match.version,
            "deletions": match.deletions,
            "state": game.state.value,
            "stage": game.stage,
            "details": self._json.dump(game, Game),
            "closes_at": game.closes_at,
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
        old_seats, old_results = (before.game.seats, before.results) if before else ((), {})
        changed = [
            self._row_of(match, at)
            for at, seat in enumerate(game.seats)
            if old_seats[at : at + 1] != (seat,) or old_results.get(at) != match.results.get(at)
        ]
        put(connection, seats, changed)
        return due_at

    def seat_details(self, game_name: str, stored: str | None) -> dict[str, Any]:
        """Return the fields that a game adds to a seat, from their JSON."""
        seat_type = self.game_types[game_name].rules.seat_type
        return self._json.load(stored, seat_type, Seat) if stored else {}

    def _row_of(self, match: Match[Any], at: int) -> dict[str, Any]:
        seat, result = match.game.seats[at], match.results.get(at)
        counted = result and (result.rating_after is not None or result.rated_on)
        return (
            {name: getattr(seat, name) for name in _SEAT_FIELDS if name in seats.c}
            | (result._asdict() if result else dict.fromkeys(Result._fields))
            | {
                "match_id": match.id,
                "position": match.loaded_positions[at] if match.loaded_positions else at,
                "turn": seat.turn.value,
                "badges": " ".join(seat.badges) or None,
                "rated_in": (match.new_board_set_id or match.place.server_id) if counted else None,
                "rated_at": match.ended_at if counted else None,
                "seat_details": None if type(seat) is Seat else self._json.dump(seat, Seat),
            }
        )

    def _match_of(
        self,
        first: Row[Any],
        rows: Sequence[Row[Any]],
        loaded_positions: tuple[int, ...] | None = None,
    ) -> Match[Any]:
        """Build a match from its columns in `first`, and from a row for each seat."""
        rules = self.game_types[first.game].rules
        seated = rows if first.position is not None else []
        seat_values = itemgetter(*map(rows[0]._fields.index, _SEAT_COLUMNS))
        game = rules(
            seats=tuple(self._seat_of(first.game, seat_values(row)) for row in seated),
            closes_at=first.closes_at,
            state=State(first.state),
            stage=first.stage,
            **self._json.load(first.details, rules, Game),
        )
        return Match(
            first.id,
            Place(first.channel_id, first.server_id, can_post=first.can_post),
            first.language,
            game,
            first.message_id,
            first.version,
            first.deletions,
            Friendly(first.friendly) if first.friendly else None,
            Record(first.host_wins, first.host_losses, first.host_ties),
            {at: _result_of(row) for at, row in enumerate(seated) if row.place},
            first.ended_at,
            first.board_set_id,
            loaded_positions=loaded_positions,
        )

    def _build_seat(self, game_name: str, values: tuple[Any, ...]) -> Seat:
        seat_type = self.game_types[game_name].rules.seat_type
        stored = dict(zip(_SEAT_COLUMNS, values, strict=True))
        details, forgotten = stored.pop("seat_details"), stored.pop("forgotten")
        stored["turn"] = Turn(stored["turn"])
        if forgotten:
            stored |= NAMELESS
        else:
            stored |= self.seat_details(game_name, details)
        stored["badges"] = tuple(map(Badge, (stored["badges"] or "").split()))
        return seat_type(**stored)


def _result_of(row: Row[Any]) -> Result:
    if row.forgotten:
        return Result(row.place)
    return Result(row.place, row.rating_before, row.rating_after, row.rated_on)


class LoggedMove(NamedTuple):
    match_id: int
    request_id: int
    player_id: int
    kind: str
    made_at: datetime


def log_move(connection: Connection, move: LoggedMove) -> None:
    connection.execute(insert_new(connection, moves), move._asdict())


def is_logged(connection: Connection, match_id: int, request_id: int) -> bool:
    found = connection.execute(_LOGGED, {"match_id": match_id, "request_id": request_id})
    return found.first() is not None


def has_moved_since(connection: Connection, match_id: int, player_id: int, request_id: int) -> bool:
    theirs = select(moves.c.kind).filter_by(match_id=match_id, player_id=player_id)
    return connection.execute(theirs.where(moves.c.request_id > request_id)).first() is not None


def requests_of(connection: Connection, match_id: int, kind: str) -> list[int]:
    """Return the request ids of a match's moves of one kind."""
    query = select(moves.c.request_id).filter_by(match_id=match_id, kind=kind)
    return list(connection.scalars(query))
