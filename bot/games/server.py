"""A server's options, and its calendar."""

from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class Server:
    id: int
    channels: tuple[int, ...] = ()
    """Where the bot plays. Empty means everywhere."""
    boards: bool = True
    time_zone: str = "UTC"

    def day_start(self, now: datetime) -> datetime:
        zone = ZoneInfo(self.time_zone)
        return datetime.combine(now.astimezone(zone).date(), time(), zone)

    def monday(self, now: datetime) -> date:
        """Return the first day of the server's current week."""
        today = self.day_start(now).date()
        return today - timedelta(days=today.weekday())
