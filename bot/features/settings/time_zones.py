"""Time zones as people name them."""

from difflib import get_close_matches
from functools import cache
from zoneinfo import available_timezones

from bot.features.settings.mistakes import UnknownTimeZone
from bot.messaging import reading
from scoring.words.spelling import plain_letter


def time_zone(text: str) -> str:
    """Return the zone with this name, or this city's."""
    typed = "".join(plain_letter(each) or each for each in "_".join(reading.tokens(text))).lower()
    if typed not in _zones():
        near = get_close_matches(typed, _zones(), n=1, cutoff=0.8)
        raise UnknownTimeZone(text, _zones()[near[0]] if near else None)
    return _zones()[typed]


@cache
def _zones() -> dict[str, str]:
    """Return the time zones by their names in lower case, and by their cities alone."""
    # No offsets: Etc/GMT+2 lies behind GMT, the opposite of what people mean.
    places = (zone for zone in available_timezones() if "/" in zone and not zone.startswith("Etc/"))
    zones = ["UTC", *sorted(places, reverse=True)]
    return {name.lower(): zone for zone in zones for name in (zone.split("/")[-1], zone)}
