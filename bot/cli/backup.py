"""`wordpoker backup` and `restore`, with a file or with `-` for a pipe."""

import signal
import sys
from pathlib import Path
from typing import TextIO

from bot.database import backups
from bot.hosting.errors import SetupError
from bot.hosting.settings import Settings

PIPE = "-"


def back_up(name: str) -> None:
    location = Settings.load().require_database()
    _exit_on_signals("The backup was interrupted.")
    if name == PIPE:
        _require_pipe(sys.stdout, "backup - > saved.db")
        # No summary is printed, because `heroku run` mixes standard error into the output.
        backups.back_up(location, sys.stdout.buffer)
    else:
        print(f"Backed up {backups.back_up(location, Path(name)):,} rows to {name}.")


def restore(name: str) -> None:
    location = Settings.load().require_database()
    _exit_on_signals("The restore was interrupted.")
    if name == PIPE:
        _require_pipe(sys.stdin, "restore - < saved.db")
        print(f"Restored {backups.restore(sys.stdin.buffer, location):,} rows.")
    else:
        print(f"Restored {backups.restore(Path(name), location):,} rows from {name}.")


def _require_pipe(stream: TextIO | None, example: str) -> None:
    if stream is None:
        raise SetupError(f"The stream for - is closed. Give it a pipe or a file, as in: {example}")
    if stream.isatty():
        raise SetupError(f"A backup is not text, so - needs a pipe or a file, as in: {example}")


def _exit_on_signals(message: str) -> None:
    for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(number, lambda *_: sys.exit(message))
