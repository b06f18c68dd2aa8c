"""When each of the scheduler's jobs next has something to do."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta

Clock = Callable[[], datetime]

AT_ONCE = datetime.min.replace(tzinfo=UTC)
NEVER = datetime.max.replace(tzinfo=UTC)

_LONGEST_SLEEP_SECONDS = 2
"""Sleeps are short, because one does not notice a corrected clock or a suspended machine."""


def wall_clock() -> datetime:
    return datetime.now(UTC)


class Timetable:
    """Each job's next due time. Code that commits a deadline calls `wake`, so nothing polls."""

    def __init__(self, clock: Clock) -> None:
        self.now = clock
        self._times: dict[str, datetime] = {}
        """A job that is not here is due at once."""
        self._changed = asyncio.Event()

    def wake(self, job: str, at: datetime = AT_ONCE) -> None:
        """Have a job run at this time, unless it is due sooner."""
        if at < self._time_of(job):
            self._times[job] = at
            self._changed.set()

    def wake_all(self, at: datetime = AT_ONCE) -> None:
        for job in self._times:
            self.wake(job, at)

    def recheck_soon(self) -> None:
        """Run every job again soon: a write that seemed to fail may have stored a deadline."""
        self.wake_all(self.now() + timedelta(seconds=10))

    def take(self, job: str) -> bool:
        """Return whether a job is due and, if so, clear its due time."""
        due = self._time_of(job) <= self.now()
        if due:
            self._times[job] = NEVER
        return due

    def interrupt(self) -> None:
        self._changed.set()

    async def wait(self, jobs: Iterable[str]) -> None:
        """Sleep until one of these jobs is due, or the timetable changes."""
        self._changed.clear()
        earliest = min(map(self._time_of, jobs), default=NEVER)
        with suppress(TimeoutError):
            async with asyncio.timeout(
                min(_LONGEST_SLEEP_SECONDS, (earliest - self.now()).total_seconds())
            ):
                await self._changed.wait()

    def _time_of(self, job: str) -> datetime:
        return self._times.get(job, AT_ONCE)
