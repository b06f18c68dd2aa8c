"""SIGTERM and SIGINT as one polite request to stop, with a deadline."""

import os
import signal
import threading
from collections.abc import Callable

DEADLINE_SECONDS = 4.5
"""The least patient platform kills the process five seconds after its signal."""

_SIGNALS = (signal.SIGTERM, signal.SIGINT)


class StopSignal:
    """Calls `on_stop` at the first signal and ignores the rest."""

    def __init__(self) -> None:
        # Until somebody sets it, nothing is open and nothing needs finishing.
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
        """Let the process end in its own way from here on."""
        for number in _SIGNALS:
            signal.signal(number, signal.SIG_IGN)


def _exit() -> None:
    os._exit(0)
