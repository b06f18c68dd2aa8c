"""Reading when and where the weekly tournament is held."""

import re
from datetime import time

from bot.features.settings.mistakes import NeedsDayAndTime
from bot.messaging import reading
from bot.messaging.mistakes import TwoAnswers
from bot.messaging.times import split_off_time

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_FILLER = ("every", "each", "on", "at", "in", "weekly", "week")


def parts_of(text: str) -> tuple[int, time, str | None]:
    """Return the day of the week, the time, and any channel's tag."""
    at, rest = split_off_time(text, bare=True)
    words = reading.arguments(rest, *_FILLER)
    channels = [word for word in words if re.fullmatch(r"<#\d+>", word)]
    days = {word: _day(word) for word in words if word not in channels}
    for found in (channels, [word for word, day in days.items() if day is not None]):
        if found[1:]:
            raise TwoAnswers(*found[:2])
    stray = [word for word, day in days.items() if day is None]
    weekday = next(iter(days.values()), None)
    if stray or at is None or weekday is None:
        raise NeedsDayAndTime(" ".join(stray))
    return weekday, at, next(iter(channels), None)


def _day(word: str) -> int | None:
    start = word.lower().removesuffix("s")
    days = (n for n, name in enumerate(_DAYS) if len(start) >= 3 and name.startswith(start))
    return next(days, None)
