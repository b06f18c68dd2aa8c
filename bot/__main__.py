"""`python -m bot` and `wordpoker`: with no arguments it connects to Discord."""

import os
import sys

from bot.hosting.signals import StopSignal


def main() -> None:
    # NumPy would start a thread for each core, for linear algebra that the bot never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # The imports wait, so that a stop signal during start-up is already handled.
    if sys.argv[1:]:
        from bot.cli.app import run

        run()
    else:
        stop = StopSignal()
        from bot.cli.connect import connect

        connect(stop)


if __name__ == "__main__":
    main()
