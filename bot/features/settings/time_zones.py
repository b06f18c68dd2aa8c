"""Time zones as people name them: by zone, city, country, abbreviation or offset."""

import re
from collections import defaultdict
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from bot.features.settings.mistakes import UnknownTimeZone, VagueTimeZone
from bot.messaging import reading
from scoring.words.spelling import plain_letter

MOST_OFFERED = 4

_OFFSET = re.compile(
    r"(etc/)?(?:utc|gmt)?\s*([-+−–])\s*([0-9]{1,2})(?::?([0-9]{2})|(\.5))?", re.IGNORECASE
)


def time_zone(text: str, now: datetime) -> str:
    """Return the IANA zone that the text names. Ambiguous text is refused with suggestions."""
    if offset := _OFFSET.fullmatch(text.strip(" `")):
        backwards, sign, hours, minutes, half = offset.groups()
        ahead = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
        places = _at_offset(ahead if (sign == "+") != bool(backwards) else -ahead, now)
    else:
        typed = _folded(re.sub(r"(?i)\s+((standard|daylight|summer)\s+)?time\W*$", "", text))
        if typed in _zones():
            return _zones()[typed]
        places = _abbreviated(typed, now) or _countries().get(typed, [])
        if not places:
            near = get_close_matches(typed, _zones(), n=1, cutoff=0.8) if len(typed) > 4 else []
            raise UnknownTimeZone(text, _zones()[near[0]] if near else None)
    if not places:
        raise UnknownTimeZone(text, None)
    raise VagueTimeZone(text, tuple(places[:MOST_OFFERED]))


def _folded(text: str) -> str:
    return "".join(plain_letter(each) or each for each in "_".join(reading.tokens(text))).lower()


def _at_offset(offset: timedelta, now: datetime) -> list[str]:
    well_known = [zone for zone in _well_known() if _offset_of(zone, now) == offset]
    inhabited = sorted(zone for zones in _countries().values() for zone in zones)
    return well_known or [zone for zone in inhabited if _offset_of(zone, now) == offset]


def _offset_of(zone: str, now: datetime) -> timedelta | None:
    return now.astimezone(ZoneInfo(zone)).utcoffset()


def _abbreviated(typed: str, now: datetime) -> list[str]:
    seasons = [datetime(now.year, month, 15, tzinfo=UTC) for month in (1, 7)]

    def names(zone: str) -> set[str]:
        found = {str(each.astimezone(ZoneInfo(zone)).tzname()).lower() for each in seasons}
        # Where there are both EST and EDT, people also say ET.
        return found | {name[0] + "t" for name in found if re.fullmatch(r"[a-z]dt", name)}

    return [zone for zone in _well_known() if typed in names(zone)]


@cache
def _well_known() -> dict[str, list[str]]:
    """Return the zones that are worth offering, the likeliest first, with other names for each."""
    lines = Path(__file__).with_name("places.txt").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {zone: names for zone, *names in rows}


@cache
def _zones() -> dict[str, str]:
    """Return the time zones by their names in lower case, and by their cities alone."""
    # No offsets: Etc/GMT+2 lies behind GMT, the opposite of what people mean.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    zones = ["UTC", *sorted(places, reverse=True)]
    others = {name.lower(): zone for zone, names in _well_known().items() for name in names}
    return others | {name.lower(): zone for zone in zones for name in (zone.split("/")[-1], zone)}


@cache
def _countries() -> dict[str, list[str]]:
    """Return each country's zones, the well-known ones first."""

    def rows(name: str) -> list[list[str]]:
        lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
        return [line.split("\t") for line in lines if not line.startswith("#")]

    zones = defaultdict(list)
    for code, _, zone, *_ in rows("zone.tab"):
        zones[code].append(zone)
    countries = {_folded(name): zones[code] for code, name in rows("iso3166.tab")}
    countries |= {"us": zones["US"], "usa": zones["US"], "america": zones["US"]}
    return {
        name: [zone for zone in _well_known() if zone in own] or own
        for name, own in countries.items()
    }
