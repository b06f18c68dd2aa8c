"""Taking back what a rated match did to ratings, records and the season."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import ColumnElement, Connection, Table, delete, func, select, update

from bot.play.match import Match, Record, Result
from bot.play.tables import matches, seats
from bot.servers.server import Server
from bot.standings import season_points
from bot.standings.rating_store import standing_of
from bot.standings.ratings import Standing, outcome, recounted, without
from bot.standings.tables import players, rivalries, weeks
from scoring import score

RECOUNTED = 1_000
"""Streaks and the best word are worked out again from this many of a player's latest matches."""

_OTHERS = seats.alias()
_LAST_PLACE = select(func.max(_OTHERS.c.place)).where(_OTHERS.c.match_id == seats.c.match_id)


def take_back(connection: Connection, board: Table, server: Server, match: Match[Any]) -> None:
    """Undo a match's effects, and leave the match's own rows. The caller has locked the server."""
    places = [result.place for _, result in match.placed]
    records = {}
    for seat, result in match.placed:
        record = outcome(result.place, places)
        if seat.player_id and _unrate(connection, board, server, match, seat.player_id, result):
            records[seat.player_id] = record
    season_points.revoke(connection, server, match.id, records)
    if board is not players:
        return
    assert match.ended_at
    for player_id, record in records.items():
        week = {"monday": server.monday(match.ended_at), "player_id": player_id}
        _subtract(connection, weeks, week | {"board_set_id": server.board_set_id}, record)
    if len(records) == len(places) == 2:
        for player_id, rival_id in (sorted(records), sorted(records, reverse=True)):
            pair = {
                "player_id": player_id,
                "rival_id": rival_id,
                "board_set_id": server.board_set_id,
            }
            _subtract(connection, rivalries, pair, records[player_id])


def _unrate(
    connection: Connection,
    board: Table,
    server: Server,
    match: Match[Any],
    player_id: int,
    result: Result,
) -> bool:
    """Take a match out of a standing. Return False if a reset has taken it out already."""
    key = {"board_set_id": server.board_set_id, "player_id": player_id}
    row = connection.execute(select(board).filter_by(**key)).first()
    if row is None or result.rating_before is None or result.rating_after is None:
        return False
    c, standing = seats.c, standing_of(row)
    theirs = (
        c.player_id == player_id,
        c.rated_in == server.board_set_id,
        c.rated_on.is_not_distinct_from(result.rated_on),
        c.match_id != match.id,
    )
    later = *theirs, c.rated_at > match.ended_at
    if (connection.scalar(select(func.count()).where(*later)) or 0) >= standing.played:
        return False
    gain = result.rating_after - result.rating_before
    shifted = {name: c[name] - gain for name in ("rating_before", "rating_after")}
    connection.execute(update(seats).where(*later).values(shifted))
    if standing.played == 1:
        connection.execute(delete(board).filter_by(**key))
        return True
    places = [each.place for each in match.results.values()]
    standing = _recounted(
        connection, without(standing, outcome(result.place, places), gain), theirs
    )
    connection.execute(
        update(board).filter_by(**key).values(**vars(standing), rating=standing.rating)
    )
    return True


def _recounted(
    connection: Connection, standing: Standing, theirs: Sequence[ColumnElement[bool]]
) -> Standing:
    latest = (
        select(seats.c.word, matches.c.language, seats.c.place, _LAST_PLACE.scalar_subquery())
        .join_from(seats, matches)
        .where(*theirs)
        .order_by(seats.c.rated_at.desc())
        .limit(min(RECOUNTED, standing.played))
    )
    rows = connection.execute(latest).all()[::-1]
    fresh = recounted(
        (score(word, language=language) if word else None, outcome(place, (1, last)))
        for word, language, place, last in rows
    )
    if len(rows) < standing.played:
        return replace(standing, streak=fresh.streak)
    return replace(
        standing,
        streak=fresh.streak,
        best_streak=fresh.best_streak,
        best_word=fresh.best_word,
        best_language=fresh.best_language,
    )


def _subtract(connection: Connection, table: Table, key: dict[str, Any], record: Record) -> None:
    gains = record._asdict() | {"rounds": 1}
    fewer = {name: table.c[name] - gain for name, gain in gains.items() if name in table.c}
    connection.execute(update(table).filter_by(**key).values(fewer))
    connection.execute(delete(table).filter_by(**key, rounds=0))
