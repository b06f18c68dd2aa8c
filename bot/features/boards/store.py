"""Reading ratings and a player's record. Nothing here grows with the number of matches."""

from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, and_, select

from bot.database import erasures
from bot.play.match import Record
from bot.play.tables import seats
from bot.servers.server import Server
from bot.standings.boards import by_rating
from bot.standings.head_to_head import FORGOTTEN_RIVALRY
from bot.standings.rating_store import standing_of
from bot.standings.ratings import Standing
from bot.standings.tables import players, rivalries

HISTORY = 50
RIVALS = 3


class Rivalry(NamedTuple):
    name: str
    record: Record


@dataclass(frozen=True)
class Profile:
    standing: Standing
    place: int
    history: list[int]
    """Recent ratings, oldest first."""
    rivalries: list[Rivalry]


def profile(
    connection: Connection, server: Server, player_id: int, asker_id: int
) -> Profile | None:
    """Return a player's record, with their rivalry against the asker first, if they have one."""
    row = connection.execute(
        select(players).filter_by(board_set_id=server.board_set_id, player_id=player_id)
    ).first()
    if row is None:
        return None
    standing = standing_of(row)
    recent = connection.execute(
        select(*seats.c["rating_before", "rating_after"])
        .filter_by(player_id=player_id, rated_in=server.board_set_id, rated_on=None)
        .where(
            ~erasures.of_person(player_id, seats.c.rated_at),
        )
        .order_by(seats.c.rated_at.desc())
        .limit(min(HISTORY, standing.played))  # Any before those were reset by a moderator.
    ).all()[::-1]
    history = [each.rating_before for each in recent[:1]] + [each.rating_after for each in recent]

    return Profile(
        standing,
        by_rating(players, server).place(connection, row.rating),
        history,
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
