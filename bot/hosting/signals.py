"""Turning SIGTERM and SIGINT into one graceful stop, with a deadline."""

import os
import signal
import threading
from collections.abc import Callable

DEADLINE_SECONDS = 4.5
"""How long a stop may take. The strictest platform kills the process after five seconds."""

_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class StopSignal:
    """Calls `on_stop` at the first signal and ignores the rest."""

    def __init__(self) -> None:
        # Before the bot starts serving, nothing needs closing, so it can exit at once.
        self.on_stop: Callable[[], object] = _exit
        for number in _SIGNALS:
            signal.signal(number, self._handle)

    def _handle(self, *_: object) -> None:
        self.ignore()
        # What is stuck by then is safe to abandon: a change is committed before it is confirmed.
        deadline = threading.Timer(DEADLINE_SECONDS, _exit)
        deadline.daemon = True
        deadline.start()
        self.on_stop()

    def ignore(self) -> None:
        """Ignore further signals, so that they cannot interrupt the shutdown."""
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)


def _exit() -> None:
    os._exit(0)
