"""How many rate-limited requests the bot has just made, so that reactions can give way."""

from collections import deque
from datetime import datetime, timedelta

from bot.hosting.timetable import Clock

REQUESTS_A_SECOND = 50
"""Discord's limit for the whole bot."""

_SECOND = timedelta(seconds=1)


class Traffic:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._times: deque[datetime] = deque(maxlen=REQUESTS_A_SECOND)

    def note(self) -> None:
        self._times.append(self._clock())

    def is_under(self, most: int) -> bool:
        """Return whether the last second had fewer requests than this."""
        return len(self._times) < most or self._times[-most] <= self._clock() - _SECOND
