"""Looking up countries and cities by name, in any of the bot's languages.

The files are searched each time, since a time zone is set seldom and memory is scarce.
"""

import re
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

from scoring.words.spelling import plain_letter

_FOLDER = Path(__file__).parent
COUNTRIES, CITIES = _FOLDER / "countries.tsv", _FOLDER / "cities.tsv"


class City(NamedTuple):
    zone: str
    country: str
    state: list[str]
    """In the United States, the state's code and name."""
    population: int


def folded(name: str) -> str:
    """Return a name as the files have it: `sao_paulo`."""
    letters = "".join(plain_letter(each) or each for each in name.casefold()).lower()
    words = re.findall(r"[^\W_]+", re.sub("[\u0300-\u036f.]", "", letters))
    return "_".join({"saint": "st", "sankt": "st"}.get(word, word) for word in words)


def country_named(name: str) -> str | None:
    """Return the code of the country with this folded name."""
    return next((code for code, _ in _rows_naming(COUNTRIES, name)), None)


def cities_named(name: str) -> list[City]:
    """Return the cities with this folded name, the largest first."""
    rows = _rows_naming(CITIES, name)
    return [City(zone, code, state.split(), int(people)) for zone, code, state, people, _ in rows]


def zones_in_state(name: str) -> list[str]:
    """Return the zones of the large cities in the US state with this folded name."""
    rows = (line.split("\t") for line in _lines(CITIES.read_text("utf-8")) if name in line)
    return [zone for zone, _, state, *_ in rows if name in state.split()]


def zones_by_city() -> dict[str, str]:
    """Return the zone of the largest city with each name."""
    rows = [line.split("\t") for line in _lines(CITIES.read_text("utf-8"))]
    return {name: zone for zone, *_, names in reversed(rows) for name in names.split()}


@cache
def well_known() -> dict[str, list[str]]:
    """Return the zones that are worth offering, the likeliest first, with folded names for each."""
    rows = map(str.split, _lines((_FOLDER / "well_known.txt").read_text("utf-8")))
    return {zone: list(map(folded, names)) for zone, *names in rows}


@cache
def zones_by_country() -> dict[str, list[str]]:
    zones = defaultdict(list)
    for line in _lines(files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8")):
        code, _, zone, *_ = line.split("\t")
        zones[code].append(zone)
    return dict(zones)


def _rows_naming(file: Path, name: str) -> list[list[str]]:
    rows = (line.split("\t") for line in _lines(file.read_text("utf-8")) if name in line)
    return [row for row in rows if name in row[-1].split()]


def _lines(text: str) -> list[str]:
    return [line for line in text.splitlines() if not line.startswith("#")]
