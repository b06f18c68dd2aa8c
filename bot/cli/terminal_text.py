"""Showing Discord's Markdown on a terminal, and limiting the length of what is typed there."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime

from bot.messaging.markup import Usage
from bot.messaging.mistakes import TooLong

TERMINAL = Usage("wordpoker", needs_verb=True)
LONGEST_LINE = 1_000

_MARKS = re.compile(
    r"\\(?P<escaped>\W|_)|`(?P<code>[^`]+)`|<t:(?P<time>\d+):(?P<style>\w)>"
    r"|(?P<bold>\*\*)|\|\||^-# |^#+ |\u200b",
    re.MULTILINE,
)


def require_short(text: str) -> str:
    if len(text) > LONGEST_LINE:
        raise TooLong(LONGEST_LINE)
    return text


def spans(markdown: str, now: datetime | None = None) -> Iterator[tuple[str, str]]:
    """Yield the text piece by piece, each with the name of its Rich style."""
    position, style = 0, ""
    for mark in _MARKS.finditer(markdown):
        yield markdown[position : mark.start()], style
        position = mark.end()
        if mark["bold"]:
            style = "" if style else "bold"
        elif mark["code"]:
            yield mark["code"], "cyan"
        elif mark["time"]:
            yield _time(datetime.fromtimestamp(int(mark["time"]), UTC), mark["style"], now), style
        elif mark["escaped"]:
            yield mark["escaped"], style
    yield markdown[position:], style


def plain(markdown: str) -> str:
    return "".join(text for text, _ in spans(markdown))


def _time(moment: datetime, style: str, now: datetime | None) -> str:
    if style != "R":
        return f"{moment.astimezone():%H:%M}"
    seconds = (moment - (now or datetime.now(UTC))).total_seconds()
    units = (("day", 86400), ("hour", 3600), ("minute", 60))
    unit, size = next((each for each in units if abs(seconds) >= each[1]), ("second", 1))
    count = round(abs(seconds) / size)
    span = f"{count} {unit}{'s' * (count != 1)}"
    return f"in {span}" if seconds > 0 else f"{span} ago"
