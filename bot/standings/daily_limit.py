"""Counting the rated matches that one set of players has had today, even across a `forget`.

The count comes from the matches' seats. `forget` takes the id off a person's seats, so it first
leaves a keyed hash of the players on each of that person's recent matches.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, bindparam, delete, false, func, null, select, true, union_all

from bot.database.dialects import insert_new
from bot.hosting.keyed_hash import KeyedHash
from bot.play.game import Game, State
from bot.play.game_type import Recording
from bot.play.match import Match
from bot.play.tables import matches, seats
from bot.servers import store as servers
from bot.servers.server import Server
from bot.standings.tables import forgotten_lineups

RATED_A_DAY = 5
"""How many matches between one set of players count in a day."""
LONGEST_DAY = timedelta(hours=25)
"""The day when the clocks go back."""

Lineup = Collection[int | None]
"""The ids of a match's players. None stands for somebody who has been forgotten."""

# Built once: when many matches end together, building a query costs more than running it.
_OWN = seats.alias()
_OWN_RECENT = select(_OWN.c.match_id).where(
    _OWN.c.player_id == bindparam("player"),
    _OWN.c.rated_at >= bindparam("since"),
    _OWN.c.rating_after.is_not(None),
)
_ON_ANY_BOARD = select(*seats.c["match_id", "player_id", "rated_in", "rated_on"]).where(
    seats.c.place.is_not(None), seats.c.match_id.in_(_OWN_RECENT)
)
_OWN_ON_ONE_BOARD = _OWN_RECENT.where(
    _OWN.c.rated_in == bindparam("board_set"),
    func.coalesce(_OWN.c.rated_on, "") == bindparam("board"),
)
_WAS_RATED = (
    (matches.c.state == State.REVEALED.value)
    & matches.c.friendly.is_(None)
    & (matches.c.ended_at >= bindparam("since"))
)
# An open match holds a place in the count, or a person could leave many open and be forgotten.
_WITH_DIGEST = (
    select(matches.c.id.label("match_id"), null().label("player_id"), true().label("by_digest"))
    .join_from(forgotten_lineups, matches)
    .where(forgotten_lineups.c.digest == bindparam("digest"))
    .where(_WAS_RATED | (matches.c.state == State.OPEN.value))
)
_TODAY = union_all(
    _WITH_DIGEST,
    select(seats.c.match_id, seats.c.player_id, false()).where(
        seats.c.place.is_not(None), seats.c.match_id.in_(_OWN_ON_ONE_BOARD)
    ),
)


def lineup_of(game: Game) -> set[int | None]:
    """Return who would be rated, if nobody else came."""
    return {seat.player_id for seat in game.seats if seat.begun or len(game.seats) == 2}


def is_reached(
    recording: Recording, match_id: int, lineup: set[int | None], board: str | None, server: Server
) -> bool:
    """Return whether exactly these players have had today's rated matches on one board."""
    connection, now, _, keyed_hash = recording
    if None in lineup:
        digest = connection.scalar(select(forgotten_lineups.c.digest).filter_by(match_id=match_id))
    else:
        digest = _digest(keyed_hash, server.board_set_id, board, lineup)
    wanted = {
        "digest": digest,
        "player": None if None in lineup else next(iter(lineup)),
        "since": server.day_start(now),
        "board_set": server.board_set_id,
        "board": board or "",
    }
    rows, lineups = connection.execute(_TODAY, wanted).all(), defaultdict(set)
    for row in rows:
        lineups[row.match_id].add(row.player_id)
    counted = {row.match_id for row in rows if row.by_digest or lineups[row.match_id] == lineup}
    return len(counted - {match_id}) >= RATED_A_DAY


def remember(
    connection: Connection,
    keyed_hash: KeyedHash,
    player_id: int,
    playing: Iterable[tuple[Match[Any], str | None]],
    now: datetime,
) -> None:
    """Hash the lineups of a person's recent rated matches, and of each open one with its board."""
    lineups, boards = defaultdict(set), {}
    for seat in connection.execute(
        _ON_ANY_BOARD, {"player": player_id, "since": now - LONGEST_DAY}
    ):
        lineups[seat.match_id].add(seat.player_id)
        if seat.player_id == player_id:
            boards[seat.match_id] = seat.rated_in, seat.rated_on
    for match, board in playing:
        if match.place.server_id and player_id in (lineup := lineup_of(match.game)):
            lineups[match.id] = lineup
            boards[match.id] = (
                servers.get(connection, match.place.server_id).board_set_id,
                board,
            )
    rows = [
        {
            "match_id": match_id,
            "digest": _digest(keyed_hash, *boards[match_id], lineup),
            "expires_at": now + LONGEST_DAY,
        }
        for match_id, lineup in lineups.items()
        if None not in lineup  # Such a match has its hash already, or has bots and is unrated.
    ]
    if rows:
        connection.execute(insert_new(connection, forgotten_lineups), rows)


def expire(connection: Connection, now: datetime) -> None:
    connection.execute(delete(forgotten_lineups).where(forgotten_lineups.c.expires_at <= now))


def _digest(keyed_hash: KeyedHash, board_set_id: int, board: str | None, lineup: Lineup) -> str:
    return keyed_hash("lineup", board_set_id, board, *sorted(map(str, lineup)))
