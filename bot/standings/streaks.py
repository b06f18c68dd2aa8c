"""A person's streak: the days in a row on which they have played the daily or finished the run."""

from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Table, select

from bot.database.columns import key, metadata
from bot.database.dialects import insert_new
from bot.play.days import number_at

days = Table("streak_days", metadata, key("player_id"), key("number"), sqlite_with_rowid=False)

_WEEK = 7


class Streak(NamedTuple):
    current: int
    best: int


def add(connection: Connection, player_id: int, number: int, now: datetime) -> int:
    """Count a day for a person, and return their streak."""
    connection.execute(insert_new(connection, days), {"player_id": player_id, "number": number})
    return streak_of(days_of(connection, player_id), number_at(now)).current


def days_of(connection: Connection, player_id: int) -> set[int]:
    return set(connection.scalars(select(days.c.number).filter_by(player_id=player_id)))


def streak_of(days: Iterable[int], today: int) -> Streak:
    """Count days played in a row. One missed day is forgiven, if none was in the six before it."""
    run = best = 0
    last = forgiven = None

    def continues(day: int) -> bool:
        if last is None or day - last > 2:
            return False
        return day - last < 2 or forgiven is None or day - 1 - forgiven >= _WEEK

    for day in sorted(each for each in days if each <= today):
        if not continues(day):
            run, forgiven = 0, None
        elif last == day - 2:
            forgiven = day - 1
        run, last = run + 1, day
        best = max(best, run)
    return Streak(run if continues(today) else 0, best)
