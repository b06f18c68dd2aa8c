"""Counts of servers, players and games, for the `status` commands. They name nobody."""

from collections import Counter, defaultdict
from datetime import UTC, datetime, time, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, FromClause, func, select, union

from bot.app.features import game_types
from bot.database.erasures import table as erasures
from bot.messaging.outbox import table as outbox
from bot.play.game import State
from bot.play.match import Friendly
from bot.play.store import IS_OPEN
from bot.play.tables import matches, seats
from bot.servers.store import table as servers

DAYS = 7


class Activity(NamedTuple):
    servers: int
    players: int
    games_by_day: dict[str, dict[str, int]]
    """For each of the last days in UTC, how many of each game were played out."""
    open_games: int
    undelivered_messages: int
    erasures_under_way: int


def activity(connection: Connection, now: datetime) -> Activity:
    def count(table: FromClause, *conditions: Any) -> int:
        return connection.scalar(select(func.count()).select_from(table).where(*conditions)) or 0

    the_bot = (
        select(seats.c.player_id)
        .join_from(matches, seats)
        .where(matches.c.friendly == Friendly.AGAINST_BOTS.value, seats.c.position > 0)
        .limit(1)
    )
    elsewhere = [game.own_tables.player_ids for game in game_types() if game.own_tables]
    people = union(select(seats.c.player_id), *elsewhere).subquery()
    return Activity(
        count(servers, servers.c.left_at.is_(None)),
        count(people, people.c.player_id != (connection.scalar(the_bot) or 0)),
        _games_by_day(connection, now),
        count(matches, IS_OPEN),
        count(outbox, ~outbox.c.needs_press),
        count(erasures),
    )


def _games_by_day(connection: Connection, now: datetime) -> dict[str, dict[str, int]]:
    today = now.astimezone(UTC).date()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    played: dict[str, Counter[str]] = defaultdict(Counter)
    ended_on = func.date(matches.c.ended_at)
    finished = select(ended_on, matches.c.game, func.count()).where(
        matches.c.state == State.REVEALED.value,
        matches.c.ended_at >= datetime.combine(days[0], time(), UTC),
    )
    for day, game, number in connection.execute(finished.group_by(ended_on, matches.c.game)):
        played[str(day)][game] = number
    games = {game.rules.name: game.own_tables for game in game_types()}
    return {
        str(day): {
            name: own_tables.played_on(connection, day) if own_tables else played[str(day)][name]
            for name, own_tables in games.items()
        }
        for day in days
    }
