"""Logging that keeps secrets, racks and chat text out."""

import io
import logging
import re
import sys
from collections.abc import Iterable

_INTERACTION_TOKEN = r"(?<=\d/)[\w-]{40,}"


class RedactingFormatter(logging.Formatter):
    """Hides secrets wherever they stand in a record, tracebacks included."""

    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        known = sorted(filter(None, secrets), key=len, reverse=True)
        self._secrets = re.compile("|".join([*map(re.escape, known), _INTERACTION_TOKEN]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secrets.sub("[hidden]", super().format(record))


def start_logging(level: str, secrets: Iterable[str]) -> None:
    # Some platforms show every line on standard error as an error.
    ordinary, trouble = logging.StreamHandler(sys.stdout), logging.StreamHandler(sys.stderr)
    ordinary.addFilter(lambda record: record.levelno < logging.WARNING)
    trouble.setLevel(logging.WARNING)
    ordinary.formatter = trouble.formatter = RedactingFormatter(secrets)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # As standard error already does.
    # Below WARNING, the libraries log whole messages and queries, so the level is the bot's alone.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[ordinary, trouble], force=True)
    logging.getLogger("bot").setLevel(level)
