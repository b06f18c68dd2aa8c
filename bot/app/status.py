"""What a database says of how much the bot is played. It counts, and names nobody."""

from collections import Counter, defaultdict
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, FromClause, func, select, union

from bot.app.features import GAMES
from bot.database.erasures import table as erasures
from bot.features.daily.rules.puzzle import number_at
from bot.features.daily.store import attempts
from bot.features.tournaments.rules.tournament import Stage
from bot.features.tournaments.tables import entrants, tournaments
from bot.matches.friendly import Friendly
from bot.matches.game import State
from bot.matches.tables import matches, seats
from bot.messaging.outbox import table as outbox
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
    people = union(*(select(each.c.player_id) for each in (seats, attempts, entrants))).subquery()
    return Activity(
        count(servers, servers.c.left_at.is_(None)),
        count(people, people.c.player_id != (connection.scalar(the_bot) or 0)),
        _games_by_day(connection, now),
        count(matches, matches.c.due_at.is_not(None))
        + count(tournaments, tournaments.c.due_at.is_not(None)),
        count(outbox, ~outbox.c.needs_press),
        count(erasures),
    )


def _games_by_day(connection: Connection, now: datetime) -> dict[str, dict[str, int]]:
    today = now.astimezone(UTC).date()
    days = [today - timedelta(days=ago) for ago in reversed(range(DAYS))]
    played: dict[str, Counter[str]] = defaultdict(Counter)
    ended_on = func.date(matches.c.ended_at)
    finished = select(ended_on, matches.c.game, func.count()).where(
        matches.c.state == State.REVEALED.value, matches.c.ended_at >= _start_of(days[0])
    )
    for day, game, number in connection.execute(finished.group_by(ended_on, matches.c.game)):
        played[str(day)][game] = number
    puzzles = {number_at(_start_of(day)): str(day) for day in days}
    tried = select(attempts.c.number, func.count()).where(attempts.c.number.in_(puzzles))
    for puzzle, number in connection.execute(tried.group_by(attempts.c.number)):
        played[puzzles[puzzle]]["daily"] = number
    c = tournaments.c
    held = select(c.since).where(c.stage == Stage.FINISHED.value, c.since >= _start_of(days[0]))
    for ended_at in connection.scalars(held):
        played[str(ended_at.date())]["tournament"] += 1
    names = [*(kind.rules.name for kind in GAMES), "tournament", "daily"]
    return {str(day): {name: played[str(day)][name] for name in names} for day in days}


def _start_of(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)
