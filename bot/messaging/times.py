"""Reading a time of day, or a length of time."""

import re
from datetime import time, timedelta

from bot.messaging import reading
from bot.messaging.mistakes import NotATime, TwoAnswers

_TIME = re.compile(
    r"""(?ix) (?<![\w<#@&:.]) (?P<at>at\s+)? (?:
        (?P<named>noon|midday|midnight)
        | (?P<hour>[0-9]{1,4})
          (?: (?P<mark> [:.](?=[0-9]) | \sh\s(?=[0-9]{2}(?!\s*\w)) | \s?h )
              (?P<minute>[0-9]+)? (?:\s?h)? )?
          \s* (?:(?P<half>[ap])\.?m\.?)?
    ) (?!\w)"""
)
_LATE = re.compile(r"(?i)\b(?:(afternoon)|evening|night|tonight)s?\b")
_UNITS = {
    "weeks": "w|wks?|weeks?",
    "days": "d|days?",
    "hours": "h|hrs?|hours?",
    "minutes": "m|mins?|minutes?",
    "seconds": "s|secs?|seconds?",
}
_UNIT = "|".join(f"(?P<{unit}>{names})" for unit, names in _UNITS.items())
_DURATION = re.compile(
    rf"""(?ix) (?<![^\s,dh])
        (?: (?P<count>-?[0-9]{{1,6}}(?:[.,][0-9]{{1,2}})?) [\s-]? | (?P<half>half\s)? an?\s )
        (?:{_UNIT}) (?: (?<=h) (?P<past>[0-5][0-9]) (?:m|min)? )? (?![^\W0-9])"""
)


def split_off_duration(text: str) -> tuple[timedelta | None, str]:
    """Return the length of time in text such as "24h" or "1 day 12 hours", and the rest."""
    text = " ".join(reading.in_digits(text.split(), range(13)))
    parts: dict[str, re.Match[str]] = {}
    for found in _DURATION.finditer(text):
        unit = next(unit for unit in _UNITS if found[unit])
        if parts.setdefault(unit, found) is not found:
            raise TwoAnswers(parts[unit][0], found[0])
    lengths = [_length_of(unit, found) for unit, found in parts.items()]
    return sum(lengths, timedelta()) if lengths else None, _DURATION.sub(" ", text)


def _length_of(unit: str, found: re.Match[str]) -> timedelta:
    count = float(found["count"].replace(",", ".")) if found["count"] else 1
    past = timedelta(minutes=int(found["past"] or 0))
    return timedelta(**{unit: count / 2 if found["half"] else count}) + past


def split_off_time(text: str, bare: bool = False) -> tuple[time | None, str]:
    """Return the time that the text names, and the rest. With `bare`, a lone number is a time."""
    found = [
        each
        for each in _TIME.finditer(text)
        if bare or any(each.group("at", "named", "mark", "half"))
    ]
    if not found:
        return None, text
    if found[1:]:
        raise TwoAnswers(found[0][0].strip(), found[1][0].strip())
    at, rest = _time_of(found[0]), f"{text[: found[0].start()]} {text[found[0].end() :]}"
    # "Tonight at 8" is 20:00, but "Friday night at 1" is not 13:00.
    if (late := _LATE.search(rest)) and not found[0]["half"]:
        at = at.replace(hour=at.hour + 12 * (at.hour in range(1 if late[1] else 5, 12)))
    return at, _LATE.sub("", rest)


def _time_of(found: re.Match[str]) -> time:
    if found["named"]:
        return time(0 if found["named"].lower() == "midnight" else 12)
    digits, minutes, half = found["hour"], found["minute"] or "00", (found["half"] or "").lower()
    if len(digits) > 2 and not found["mark"]:
        digits, minutes = digits[:-2], digits[-2:]
    hour = int(digits)
    if len(minutes) != 2 or int(minutes) > 59 or hour not in (range(1, 13) if half else range(24)):
        raise NotATime(found[0].removeprefix(found["at"] or "").strip())
    return time(hour % 12 + 12 * (half == "p") if half else hour, int(minutes))
