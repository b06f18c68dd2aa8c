"""A server's options, and dates and times in its time zone."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple, Self
from zoneinfo import ZoneInfo

from bot.language.catalogue import DEFAULT

RECAP_TIME = time(9)
NOTICE_MINUTES = 15
NOTICE = timedelta(minutes=NOTICE_MINUTES)
"""How long before its start a weekly tournament is announced."""


class Weekly(NamedTuple):
    """When and where a server holds its tournament."""

    weekday: int
    """Monday is 0."""
    at: time
    channel_id: int


@dataclass(frozen=True)
class Server:
    id: int
    channels: tuple[int, ...] = ()
    """Where the bot plays. Empty means everywhere."""
    boards: bool = True
    time_zone: str = "UTC"
    recap_channel_id: int | None = None
    new_board_set_id: int | None = None
    weekly: Weekly | None = None
    role_id: int | None = None
    """The role that passes to each season's champion."""
    language: str = DEFAULT
    """The language of the server's games and public messages."""
    hunt_channel_id: int | None = None
    """Where one hunt follows another."""
    recap_time: time = RECAP_TIME
    """When the recap and the honours are posted."""
    wide_words: bool = False
    """Whether the server's own games also take the English wide list."""
    games_off: frozenset[str] = frozenset()

    @property
    def board_set_id(self) -> int:
        """The key of the server's leaderboard rows: its id, until a reset gives it a new key."""
        return self.new_board_set_id or self.id

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """Return the server with new values for fields. `games` switches some games on or off."""
        fields = dict(changes)
        switches: Mapping[str, bool] = fields.pop("games", {})
        off = frozenset(each for each in {*self.games_off, *switches} if not switches.get(each))
        return replace(self, games_off=off, **fields)

    def next_at(self, at: time, now: datetime, weekday: int | None = None) -> datetime:
        """Return when it is next this local time, on any day or on the given weekday."""
        # Days are added on the wall clock, so nine stays nine when the clocks change.
        days = (self.today(now) + timedelta(days=ahead) for ahead in range(8))
        zone = ZoneInfo(self.time_zone)
        times = (
            datetime.combine(day, at, zone).astimezone(UTC)
            for day in days
            if weekday in (None, day.weekday())
        )
        return next(each for each in times if each > now)

    def next_recap(self, now: datetime) -> datetime:
        return self.next_at(self.recap_time, now)

    def next_notice(self, now: datetime) -> datetime | None:
        """Return when to announce the next weekly tournament, which may be in the past."""
        return self.weekly and self.next_at(self.weekly.at, now, self.weekly.weekday) - NOTICE

    def today(self, now: datetime) -> date:
        return now.astimezone(ZoneInfo(self.time_zone)).date()

    def day_start(self, now: datetime) -> datetime:
        return datetime.combine(self.today(now), time(), ZoneInfo(self.time_zone))

    def last_recap_day(self, now: datetime) -> datetime:
        """Return the start of the latest day whose recap time has come."""
        local = now.astimezone(ZoneInfo(self.time_zone))
        return self.day_start(local - timedelta(days=local.time() < self.recap_time))

    def monday(self, now: datetime) -> date:
        """Return the first day of the server's current week."""
        today = self.today(now)
        return today - timedelta(days=today.weekday())

    def month(self, now: datetime) -> date:
        """Return the first day of the server's current season."""
        return self.today(now).replace(day=1)


def month_before(month: date) -> date:
    return (month - timedelta(days=1)).replace(day=1)
