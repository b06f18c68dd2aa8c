"""How fast one person may send commands, and press buttons."""

from collections import OrderedDict
from dataclasses import dataclass
from enum import Enum, auto

COMMANDS = 10
PRESSES = 30
SECONDS = 10
MOST_PEOPLE = 5_000
"""Past this many people in one window, the longest idle are forgotten early."""


class Pace(Enum):
    FINE = auto()
    WARN = auto()
    IGNORE = auto()


@dataclass(slots=True)
class _Window:
    times: list[float]
    quiet_until: float = 0.0
    """The person is not warned again before this time."""


class Throttle:
    """A sliding window that allows each person `most` requests in `SECONDS`."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._windows: OrderedDict[int, _Window] = OrderedDict()

    def __len__(self) -> int:
        return len(self._windows)

    def check(self, person_id: int, now: float) -> Pace:
        """Count a request sent at `now`, in seconds, and return how to treat the request."""
        start = now - SECONDS
        window = self._windows.pop(person_id, None) or _Window([])
        self._forget(start)
        self._windows[person_id] = window
        window.times = [time for time in window.times if time > start]
        if len(window.times) < self._most:
            window.times.append(now)
            return Pace.FINE
        if now < window.quiet_until:
            return Pace.IGNORE
        window.quiet_until = now + SECONDS
        return Pace.WARN

    def _forget(self, start: float) -> None:
        windows = self._windows
        while windows and (
            len(windows) >= MOST_PEOPLE or next(iter(windows.values())).times[-1] <= start
        ):
            windows.popitem(last=False)
