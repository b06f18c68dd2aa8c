"""Logging that keeps secrets, racks and chat text out."""

import logging
import re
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
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    # Below WARNING, the libraries log whole messages and queries, so the level is the bot's alone.
    libraries = max(logging.WARNING, logging.getLevelNamesMapping()[level])
    logging.basicConfig(level=libraries, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(level)
