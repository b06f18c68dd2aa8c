"""An hourly log line of counts: commands, presses, games and errors. It holds no user text."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from bot.hosting.timetable import Timetable

log = logging.getLogger(__name__)

JOB = "metrics"
PERIOD = timedelta(hours=1)


@dataclass(slots=True)
class Counts:
    commands: int = 0
    presses: int = 0
    games: int = 0
    errors: int = 0
    slowest_seconds: float = 0


class HourlyMetrics:
    def __init__(self, timetable: Timetable) -> None:
        self.counts = Counts()
        self._timetable, self._since = timetable, timetable.now()

    def answered(self, seconds: float, pressed: bool = False) -> None:
        counts = self.counts
        counts.presses += pressed
        counts.commands += not pressed
        counts.slowest_seconds = max(counts.slowest_seconds, seconds)

    def game_ended(self) -> None:
        self.counts.games += 1

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        """Count logged errors, and warnings too: each is a message, move or job that failed."""
        counter, logger = _ErrorCounter(self), logging.getLogger("bot")
        logger.addHandler(counter)
        try:
            yield
        finally:
            logger.removeHandler(counter)

    async def run(self) -> None:
        if self._timetable.now() >= self._since + PERIOD:
            await self.report()
        self._timetable.wake(JOB, self._since + PERIOD)

    async def report(self) -> None:
        counts, now = self.counts, self._timetable.now()
        if counts != Counts():
            log.info(
                "In the last %d min: commands=%d presses=%d games=%d errors=%d slowest_ms=%d",
                max(1, round((now - self._since).total_seconds() / 60)),
                *(counts.commands, counts.presses, counts.games, counts.errors),
                round(1000 * counts.slowest_seconds),
            )
        self.counts, self._since = Counts(), now


class _ErrorCounter(logging.Handler):
    def __init__(self, metrics: HourlyMetrics) -> None:
        super().__init__(logging.WARNING)
        self._metrics = metrics

    def emit(self, record: logging.LogRecord) -> None:
        self._metrics.counts.errors += 1
