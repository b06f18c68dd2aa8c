"""Reading ratings and a player's record. Nothing here grows with the number of matches."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, and_, select

from bot.play.days import number_at
from bot.play.match import Record
from bot.servers.server import Server
from bot.standings import record_store, streaks
from bot.standings.boards import by_rating
from bot.standings.head_to_head import FORGOTTEN_RIVALRY
from bot.standings.player_record import PlayerRecord
from bot.standings.rating_store import standing_of
from bot.standings.ratings import Standing
from bot.standings.streaks import Streak
from bot.standings.tables import players, rivalries

RIVALS = 3


class Rivalry(NamedTuple):
    name: str
    record: Record


class Rated(NamedTuple):
    """A player's rounds in one server."""

    standing: Standing
    place: int
    rivalries: list[Rivalry]
    """The one against the asker comes first."""


class WholeRecord(NamedTuple):
    own: PlayerRecord
    streak: Streak
    rated: Rated | None


def whole_record(
    connection: Connection, server: Server | None, player_id: int, asker_id: int, now: datetime
) -> WholeRecord:
    return WholeRecord(
        record_store.of(connection, player_id),
        streaks.streak_of(streaks.days_of(connection, player_id), number_at(now)),
        _rated(connection, server, player_id, asker_id) if server else None,
    )


def _rated(connection: Connection, server: Server, player_id: int, asker_id: int) -> Rated | None:
    row = connection.execute(
        select(players).filter_by(board_set_id=server.board_set_id, player_id=player_id)
    ).first()
    if row is None:
        return None
    return Rated(
        standing_of(row),
        by_rating(players, server).place(connection, row.rating),
        _rivalries(connection, server, player_id, asker_id),
    )


def _rivalries(
    connection: Connection, server: Server, player_id: int, asker_id: int
) -> list[Rivalry]:
    c = rivalries.c
    named = and_(players.c.board_set_id == c.board_set_id, players.c.player_id == c.rival_id)
    theirs = (
        select(players.c.name, c.wins, c.losses, c.ties)
        .join_from(rivalries, players, named)
        .where(c.player_id == player_id, c.board_set_id == server.board_set_id, ~FORGOTTEN_RIVALRY)
    )
    most_played = theirs.where(c.rival_id != asker_id).order_by(c.rounds.desc()).limit(RIVALS)
    rows = [
        *connection.execute(theirs.where(c.rival_id == asker_id)),
        *connection.execute(most_played),
    ]
    return [Rivalry(name, Record(*record)) for name, *record in rows[:RIVALS]]
