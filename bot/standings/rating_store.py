"""Reading and writing the players' rows on a rated board."""

from dataclasses import fields, replace
from datetime import datetime
from functools import cache
from typing import Any

from sqlalchemy import Connection, Row, Select, Table, bindparam, select

from bot.database.dialects import put, upsert_adding
from bot.play.match import Match, Result
from bot.servers.server import Server
from bot.standings.ratings import Standing, rate
from bot.standings.tables import players, weeks


def standing_of(row: Row[Any]) -> Standing:
    return Standing(**{field.name: getattr(row, field.name) for field in fields(Standing)})


def rate_match(
    connection: Connection,
    board: Table,
    board_name: str | None,
    match: Match[Any],
    server: Server,
    now: datetime,
) -> Match[Any]:
    """Move the players' ratings, and return the match with each player's change."""
    positions = sorted(match.results)
    placed = [match.game.seats[at] for at in positions]
    here = {"board_set": server.board_set_id, "players": [seat.player_id for seat in placed]}
    known = {row.player_id: standing_of(row) for row in connection.execute(_rows_in(board), here)}
    before = [known.get(seat.player_id) or Standing(seat.name) for seat in placed]
    after = rate(before, placed, [match.results[at].place for at in positions])

    standings, week, results = [], [], dict(match.results)
    for position, seat, old, new in zip(positions, placed, before, after, strict=True):
        if seat.player_id is not None:
            key = {"board_set_id": server.board_set_id, "player_id": seat.player_id}
            standings.append(key | vars(new) | {"rating": new.rating})
            gained = {"wins": new.wins - old.wins, "ties": new.ties - old.ties, "rounds": 1}
            week.append(key | gained | {"monday": server.monday(now)})
            results[position] = Result(results[position].place, old.rating, new.rating, board_name)
    put(connection, board, standings)
    if board is players:
        upsert_adding(connection, weeks, week)
    return replace(match, results=results)


@cache
def _rows_in(board: Table) -> Select[*tuple[Any, ...]]:
    c = board.c
    return select(board).where(
        c.board_set_id == bindparam("board_set"), c.player_id.in_(bindparam("players"))
    )
