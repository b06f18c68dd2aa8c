"""What a revealed match does to ratings, the week's board and head-to-head records."""

from dataclasses import fields, replace
from datetime import UTC, datetime
from functools import cache
from typing import Any

from sqlalchemy import Connection, Row, Select, Table, bindparam, delete, func, literal, or_, select

from bot.database import erasures
from bot.database.columns import Moment
from bot.database.dialects import add_up, lock, put
from bot.hosting.keyed_hash import KeyedHash
from bot.matches import daily_limit
from bot.matches.friendly import Friendly, why_friendly
from bot.matches.game import State
from bot.matches.kind import GameKind
from bot.matches.match import Match, Result
from bot.matches.ratings import Record, Standing, outcome, rate
from bot.matches.tables import players, rivalries, weeks
from bot.messaging.people import Person
from bot.servers import seasons
from bot.servers import store as servers
from bot.servers.server import Server

_LAST_PLAYED = func.coalesce(
    rivalries.c.played_at, literal(datetime(2000, 1, 1, tzinfo=UTC), Moment)
)
FORGOTTEN_RIVALRY = or_(
    *(erasures.of_person(each, _LAST_PLAYED) for each in rivalries.c["player_id", "rival_id"])
)
"""The condition that a head-to-head record is waiting to be erased. One begun since is not."""
DELETE_FORGOTTEN_RIVALRY = (
    delete(rivalries)
    .where(FORGOTTEN_RIVALRY)
    .filter_by(
        player_id=bindparam("one"), rival_id=bindparam("other"), board_set_id=bindparam("board_set")
    )
)

# Built once: when many matches end together, building a query costs more than running it.
_RIVALRY = (
    select(*rivalries.c["wins", "losses", "ties"])
    .where(~FORGOTTEN_RIVALRY)
    .filter_by(
        player_id=bindparam("player"), board_set_id=bindparam("server"), rival_id=bindparam("rival")
    )
)


def record(
    connection: Connection,
    kind: GameKind,
    match: Match[Any],
    boards_allowed: bool,
    keyed_hash: KeyedHash,
    now: datetime,
) -> Match[Any]:
    """Record an ending, and return the match with any places, rating changes and running score."""
    if server_id := match.place.server_id:
        lock(connection, server_id)
    server = server_of(connection, match)
    match = replace(
        match, ended_at=now, new_board_set_id=server.new_board_set_id if server else None
    )
    if match.game.state is not State.REVEALED:
        return match
    results = {position: Result(place) for position, place in match.game.places().items()}
    match = replace(match, results=results)
    if kind.standings is None:
        match = _with_rivalry(connection, match, server)
    if match.friendly not in (None, Friendly.DAILY_LIMIT):  # The day may have turned since.
        return match
    lineup = {seat.player_id for seat, _ in match.placed}
    rated_today = 0
    if server:
        rated_today = daily_limit.rated_today(
            connection, keyed_hash, match.id, lineup, kind.board, server, now
        )
    friendly = why_friendly(match.game, server, boards_allowed, rated_today)
    if friendly or server is None:
        return replace(match, friendly=friendly)
    places = {Person(s.player_id, s.name): each.place for s, each in match.placed if s.player_id}
    seasons.award(
        connection, server, match.id, seasons.for_match(places, server, keyed_hash, now), now
    )
    return _rated(connection, kind, replace(match, friendly=None), server, now)


def server_of(connection: Connection, match: Match[Any]) -> Server | None:
    return servers.get(connection, match.place.server_id) if match.place.server_id else None


def foreseen(
    connection: Connection,
    kind: GameKind,
    match: Match[Any],
    server: Server | None,
    boards_allowed: bool,
    keyed_hash: KeyedHash,
    now: datetime,
) -> Friendly | None:
    """Return why an open match will not be rated, as it stands."""
    lineup = daily_limit.lineup_of(match.game)
    rated_today = 0
    if server and len(lineup) > 1:
        rated_today = daily_limit.rated_today(
            connection, keyed_hash, match.id, lineup, kind.board, server, now
        )
    return why_friendly(match.game, server, boards_allowed, rated_today)


def rivalry(connection: Connection, server: Server | None, player_id: int, rival_id: int) -> Record:
    pair = {"player": player_id, "server": _board_set_of(server), "rival": rival_id}
    return Record(*connection.execute(_RIVALRY, pair).first() or ())


def standing_of(row: Row[Any]) -> Standing:
    return Standing(**{field.name: getattr(row, field.name) for field in fields(Standing)})


def _with_rivalry(connection: Connection, match: Match[Any], server: Server | None) -> Match[Any]:
    place_of = {seat.player_id: result.place for seat, result in match.placed if seat.player_id}
    if not len(place_of) == len(match.results) == 2:
        return match
    board_set_id, pairs = _board_set_of(server), (sorted(place_of), sorted(place_of, reverse=True))
    # A `forget` may not have reached their old record yet, and this result starts a new one.
    connection.execute(
        DELETE_FORGOTTEN_RIVALRY,
        [{"one": one, "other": other, "board_set": board_set_id} for one, other in pairs],
    )
    rows = [
        {"player_id": player_id, "board_set_id": board_set_id, "rival_id": rival_id}
        | {"rounds": 1, "played_at": match.ended_at}
        | outcome(place_of[player_id], list(place_of.values()))._asdict()
        for player_id, rival_id in pairs
    ]
    add_up(connection, rivalries, rows)
    return replace(match, score=rivalry(connection, server, *place_of))


def _board_set_of(server: Server | None) -> int:
    return server.board_set_id if server else 0


@cache
def _standings_in(board: Table) -> Select[*tuple[Any, ...]]:
    return select(board).where(
        board.c.board_set_id == bindparam("server"), board.c.player_id.in_(bindparam("players"))
    )


def _rated(
    connection: Connection, kind: GameKind, match: Match[Any], server: Server, now: datetime
) -> Match[Any]:
    board = players if kind.standings is None else kind.standings
    positions = sorted(match.results)
    placed = [match.game.seats[at] for at in positions]
    here = {"server": server.board_set_id, "players": [seat.player_id for seat in placed]}
    known = {
        row.player_id: standing_of(row) for row in connection.execute(_standings_in(board), here)
    }
    before = [known.get(seat.player_id) or Standing(seat.name) for seat in placed]
    after = rate(before, placed, [match.results[at].place for at in positions])

    standings, week, results = [], [], dict(match.results)
    for position, seat, old, new in zip(positions, placed, before, after, strict=True):
        if seat.player_id is not None:
            key = {"board_set_id": server.board_set_id, "player_id": seat.player_id}
            standings.append(key | vars(new) | {"rating": new.rating})
            gained = {"wins": new.wins - old.wins, "ties": new.ties - old.ties, "rounds": 1}
            week.append(key | gained | {"monday": server.monday(now)})
            results[position] = Result(results[position].place, old.rating, new.rating, kind.board)
    put(connection, board, standings)
    if board is players:
        add_up(connection, weeks, week)
    return replace(match, results=results)
