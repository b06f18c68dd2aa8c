"""What a revealed round does to ratings, the week's board and head-to-head records."""

from collections import defaultdict
from dataclasses import fields, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.games.ratings import RATED_A_DAY, Standing, outcome, rate
from bot.games.round import Friendly, Record, Round
from bot.games.server import Server
from bot.storage import servers
from bot.storage.dialects import add_up, lock, put
from bot.storage.tables import players, rivalries, seats, weeks


def record(connection: Connection, round: Round, now: datetime) -> Round:
    """Record a result, and return the round with its rating changes and running score."""
    if round.server_id:
        lock(connection, round.server_id)
    round = _with_rivalry(connection, round)
    if round.friendly or round.server_id is None:
        return round
    server = servers.get(connection, round.server_id)
    if not server.boards:
        return replace(round, friendly=Friendly.BOARDS_OFF)
    if _rated_today(connection, round, server, now) >= RATED_A_DAY:
        return replace(round, friendly=Friendly.DAILY_LIMIT)
    return _rated(connection, round, server, now)


def rivalry(connection: Connection, server_id: int | None, player_id: int, rival_id: int) -> Record:
    query = select(*rivalries.c["wins", "losses", "ties"]).filter_by(
        player_id=player_id, server_id=server_id or 0, rival_id=rival_id
    )
    return Record(*connection.execute(query).first() or ())


def standing_of(row: Row[Any]) -> Standing:
    return Standing(**{field.name: getattr(row, field.name) for field in fields(Standing)})


def _with_rivalry(connection: Connection, round: Round) -> Round:
    pair = round.contestants
    if len(pair) != 2 or not (pair[0].player_id and pair[1].player_id):
        return round
    rows = [
        {
            "player_id": seat.player_id,
            "server_id": round.server_id or 0,
            "rival_id": rival.player_id,
        }
        | {"rounds": 1, **outcome(seat, pair)._asdict()}
        for seat, rival in (pair, pair[::-1])
    ]
    add_up(connection, rivalries, sorted(rows, key=lambda row: row["player_id"] or 0))
    score = rivalry(connection, round.server_id, pair[0].player_id, pair[1].player_id)
    return replace(round, score=score)


def _rated_today(connection: Connection, round: Round, server: Server, now: datetime) -> int:
    """Count today's rated rounds between exactly these players."""
    lineup = {seat.player_id for seat in round.contestants}
    own = seats.alias()
    today = select(own.c.round_id).where(
        own.c.player_id == next(filter(None, lineup)),
        own.c.rated_in == server.id,
        own.c.rated_at >= server.day_start(now),
    )
    query = select(*seats.c["round_id", "player_id"]).where(
        seats.c.round_id.in_(today), seats.c.place.is_not(None)
    )
    lineups = defaultdict(set)
    for round_id, player_id in connection.execute(query):
        lineups[round_id].add(player_id)
    return list(lineups.values()).count(lineup)


def _rated(connection: Connection, round: Round, server: Server, now: datetime) -> Round:
    contestants = round.contestants
    query = select(players).where(
        players.c.server_id == server.id,
        players.c.player_id.in_([seat.player_id for seat in contestants]),
    )
    known = {row.player_id: standing_of(row) for row in connection.execute(query)}
    before = [known.get(seat.player_id) or Standing(seat.name) for seat in contestants]

    standings, week, rated = [], [], {}
    for seat, old, new in zip(contestants, before, rate(before, contestants), strict=True):
        if seat.player_id is not None:
            key = {"server_id": server.id, "player_id": seat.player_id}
            standings.append(key | vars(new) | {"rating": new.rating})
            week.append(
                {**key, "monday": server.monday(now), "wins": new.wins - old.wins, "rounds": 1}
            )
            rated[seat] = replace(seat, rating_before=old.rating, rating_after=new.rating)
    put(connection, players, standings)
    add_up(connection, weeks, week)
    return replace(round, seats=tuple(rated.get(seat, seat) for seat in round.seats))
