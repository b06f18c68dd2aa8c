"""Time zones as people name them: by zone, city, country, abbreviation or offset."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from bot.features.settings.mistakes import UnknownTimeZone, VagueTimeZone
from bot.features.settings.places import (
    cities_named,
    country_named,
    folded,
    well_known,
    zones_by_city,
    zones_by_country,
    zones_in_state,
)
from bot.language.vocabulary import ZONES, vocabulary
from bot.messaging.guessing import nearest
from scoring import languages

MOST_OFFERED = 4
LONGEST_NAME = 80
"""Each word of a name costs a search of the files."""
OUTWEIGHS = 8
"""How many times larger a city must be than its namesake, for the name alone to mean it."""

_OFFSET = re.compile(
    r"(etc/)?(?:utc|gmt)?\s*([-+−–])\s*([0-9]{1,2})(?::?([0-9]{2})|(\.5))?", re.IGNORECASE
)


def time_zone(text: str, now: datetime) -> str:
    """Return the IANA zone that the text names. Ambiguous text is refused with suggestions."""
    name = _in_english(text[:LONGEST_NAME])
    if offset := _OFFSET.fullmatch(text.strip(" `")):
        offered = _at_offset(_ahead_of_utc(offset), now)
    elif name in _zones(whole_names=True):
        return _zones(whole_names=True)[name]
    elif not (offered := _abbreviated(name, now)):
        listed = _of_place(name) or _of_city_and_region(name)
        # A state's large cities do not show all of its zones, so those are only offered.
        in_state = [] if listed else _of_ending(name, zones_in_state)
        offered = _with_different_clocks(listed or in_state or _of_ending(name, _of_country), now)
        if len(offered) == 1 and not in_state:
            return offered[0]
    if offered:
        raise VagueTimeZone(text, tuple(offered[:MOST_OFFERED]))
    known = _zones(whole_names=True) | _zones(whole_names=False) | zones_by_city()
    near = nearest(name, known, 0.8) if len(name) > 4 and not offset else None
    raise UnknownTimeZone(text, known[near] if near else None)


def _in_english(text: str) -> str:
    for code in languages():
        text = vocabulary(code).in_english(text, ZONES)
    return folded(re.sub(r"(?i)\s+((standard|daylight|summer)\s+)?time\W*$", "", text))


def _of_place(name: str) -> list[str]:
    """Return the zones that a country or a city may mean. A far larger city outweighs the rest."""
    if zones := [zone for zone, names in well_known().items() if name in names]:
        return zones
    if zones := _of_country(name):
        return zones
    if cities := cities_named(name):
        return [each.zone for each in cities if each.population * OUTWEIGHS > cities[0].population]
    return [zone] if (zone := _zones(whole_names=False).get(name)) else []


def _of_city_and_region(name: str) -> list[str]:
    """Return the zones for `barcelona_spain` or `portland_oregon`, with or without a comma."""
    words = name.split("_")
    halves = [("_".join(words[:at]), "_".join(words[at:])) for at in range(1, len(words))]
    halves += [(second, first) for first, second in halves]
    for city, region in halves:
        country = country_named(region) or region.upper()
        cities = cities_named(city)
        if zones := [
            each.zone for each in cities if each.country == country or region in each.state
        ]:
            return zones
    return []


def _of_ending(name: str, zones_of: Callable[[str], list[str]]) -> list[str]:
    """Return the zones of the region that ends a name, for a town too small to be listed."""
    words = name.split("_")
    endings = ("_".join(words[at:]) for at in range(len(words)))
    return next(filter(None, map(zones_of, endings)), [])


def _of_country(name: str) -> list[str]:
    zones = zones_by_country().get(country_named(name) or "", [])
    return [*(zone for zone in well_known() if zone in zones), *zones]


def _with_different_clocks(zones: list[str], now: datetime) -> list[str]:
    """Return the zones without any that keeps the same time, all year, as an earlier one."""
    first: dict[tuple[timedelta | None, ...], str] = {}
    for zone in zones:
        first.setdefault(tuple(_offset_of(zone, each) for each in _seasons(now)), zone)
    return list(first.values())


def _ahead_of_utc(offset: re.Match[str]) -> timedelta:
    backwards, sign, hours, minutes, half = offset.groups()
    ahead = timedelta(hours=int(hours), minutes=30 if half else int(minutes or 0))
    return ahead if (sign == "+") != bool(backwards) else -ahead


def _at_offset(offset: timedelta, now: datetime) -> list[str]:
    known = [zone for zone in well_known() if _offset_of(zone, now) == offset]
    inhabited = sorted(zone for zones in zones_by_country().values() for zone in zones)
    return known or [zone for zone in inhabited if _offset_of(zone, now) == offset]


def _seasons(now: datetime) -> list[datetime]:
    return [datetime(now.year, month, 15, tzinfo=UTC) for month in (1, 7)]


def _offset_of(zone: str, now: datetime) -> timedelta | None:
    return now.astimezone(ZoneInfo(zone)).utcoffset()


def _abbreviated(typed: str, now: datetime) -> list[str]:
    def names(zone: str) -> set[str]:
        found = {str(each.astimezone(ZoneInfo(zone)).tzname()).lower() for each in _seasons(now)}
        # Where there are both EST and EDT, people also say ET.
        return found | {name[0] + "t" for name in found if re.fullmatch(r"[a-z]dt", name)}

    return [zone for zone in well_known() if typed in names(zone)]


@cache
def _zones(whole_names: bool) -> dict[str, str]:
    """Return the time zones by their folded names, or else by their cities alone."""
    # No offsets: Etc/GMT+2 lies behind GMT, the opposite of what people mean.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    zones = ["UTC", *sorted(places, reverse=True)]
    return {folded(zone if whole_names else zone.rpartition("/")[2]): zone for zone in zones}
