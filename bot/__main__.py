"""`python -m bot` and `wordpoker`: connect to Discord, or run the given terminal command."""

import os
import sys

from bot.hosting.signals import StopSignal


def main() -> None:
    # NumPy would start a thread for each core, for linear algebra that the bot never does.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imported late, so that a stop signal during the slow imports already has its handler.
    if sys.argv[1:]:
        from bot.cli.app import run

        run()
    else:
        stop = StopSignal()
        from bot.cli.connect import connect

        connect(stop)


if __name__ == "__main__":
    main()
