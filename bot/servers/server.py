"""A server's options, and its calendar."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

RECAP_TIME = time(9)


@dataclass(frozen=True)
class Server:
    id: int
    channels: tuple[int, ...] = ()
    """Where the bot plays. Empty means everywhere."""
    boards: bool = True
    time_zone: str = "UTC"
    recap_channel_id: int | None = None
    new_ledger: int | None = None

    @property
    def ledger(self) -> int:
        """What its boards' rows are kept under: its id, until a reset gives it an empty one."""
        return self.new_ledger or self.id

    def next_recap(self, now: datetime) -> datetime:
        today = self.day_start(now).replace(hour=RECAP_TIME.hour)
        # Days are added on the wall clock, so nine stays nine when the clocks change.
        times = (today.astimezone(UTC), (today + timedelta(days=1)).astimezone(UTC))
        return next(each for each in times if each > now)

    def day_start(self, now: datetime) -> datetime:
        zone = ZoneInfo(self.time_zone)
        return datetime.combine(now.astimezone(zone).date(), time(), zone)

    def monday(self, now: datetime) -> date:
        """Return the first day of the server's current week."""
        today = self.day_start(now).date()
        return today - timedelta(days=today.weekday())
