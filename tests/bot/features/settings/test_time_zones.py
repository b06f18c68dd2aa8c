from zoneinfo import available_timezones

import pytest

from bot.features.settings import places
from bot.features.settings.mistakes import UnknownTimeZone, VagueTimeZone
from bot.features.settings.time_zones import time_zone
from tests.club import START

MEANT = {
    "Europe/Brussels": ("Bruxelles", "Brüssel", "Bruselas", "Briuselis", "Belgique", "Liège"),
    "Europe/Berlin": ("Deutschland", "Allemagne", "München", "muenchen", "Köln", "Ulm, Germany"),
    "Europe/Vienna": ("Wien", "Vienne", "Viena", "Österreich", "Wien, Österreich"),
    "Europe/Vilnius": ("Lietuva", "Lituanie", "Klaipėda", "Vilnius laiku"),
    "Europe/Madrid": ("Barcelona, Spain", "Valencia España", "Córdoba (ES)", "España, Sevilla"),
    "Europe/Paris": ("heure de Paris", "France", "Saint-Étienne", "« Europe/Paris »", "PARYŽIUS"),
    "Europe/London": ("Londres", "Royaume-Uni", "London, UK", "london"),
    "America/Mexico_City": ("Ciudad de México", "Cidade do México", "Mexiko-Stadt", "CDMX"),
    "America/Sao_Paulo": ("São Paulo", "Sa\u0303o Paulo, Brasil", "horário de Brasília"),
    "America/Caracas": ("Barcelona, Venezuela", "Valencia, Venezuela"),
    "America/Toronto": ("Montréal", "London, Canada"),
    "America/Los_Angeles": ("Portland, Oregon", "Portland, OR", "Los Ángeles"),
    "America/La_Paz": ("La Paz, Bolivia", "Bolivien"),
}


@pytest.mark.parametrize("zone", MEANT)
def test_a_country_or_a_city_is_known_in_every_language(zone):
    assert {typed: time_zone(typed, START) for typed in MEANT[zone]} == dict.fromkeys(
        MEANT[zone], zone
    )


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("MEZ", "Europe/Berlin"),
        ("OESZ", "Europe/Athens"),
        ("Córdoba", "Europe/Madrid"),
        ("Valencia", "America/Caracas"),
        ("Trenton, New Jersey", "America/New_York"),
        ("Rome, Georgia", "America/New_York"),
        ("Texas", "America/Chicago"),
        ("Brasil", "America/Sao_Paulo"),
        ("États-Unis", "America/Chicago"),
        ("Nowhereville, Canada", "America/Vancouver"),
    ],
)
def test_a_name_with_several_clocks_gets_an_offer(typed, offered):
    with pytest.raises(VagueTimeZone) as caught:
        time_zone(typed, START)
    assert (caught.value.typed, offered in caught.value.places) == (typed, True)


@pytest.mark.parametrize("typed", ["", "Atlantis", ",", "Paris, Narnia", "a " * 200])
def test_any_other_name_is_unknown(typed):
    with pytest.raises(UnknownTimeZone):
        time_zone(typed, START)


def test_every_listed_zone_and_country_exists():
    def first_column(file):
        return {row.split("\t")[0] for row in file.read_text("utf-8").splitlines() if row[0] != "#"}

    assert first_column(places.CITIES) | set(places.well_known()) <= available_timezones()
    assert first_column(places.COUNTRIES) <= set(places.zones_by_country())
