"""What is typed after a command, in each language, is read as the English is."""

from datetime import UTC, datetime

import pytest

from bot.language.catalogue import language
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request

BOB = Person(2, "bob")

SAME = {
    "fr": {
        "daily de hier": "daily yesterday",
        "daily d’hier": "daily yesterday",
        "duel <@2> au meilleur de trois": "duel <@2> bo3",
        "duel <@2> au meilleur des 5 manches": "duel <@2> bo5",
        "duel <@2> en 3 manches": "duel <@2> bo3",
        "duel <@2> en bo3": "duel <@2> bo3",
        "table de six": "table 6",
        "solo en difficile": "solo hard",
        "holdem de 3 mains": "holdem 3",
        "top de la semaine": "top week",
        "top du mois dernier": "top last month",
        "top des mots": "top words",
        "tournament à 20 h 30": "tournament 20:30",
        "tournament ce soir a 8 heures": "tournament 20:00",
        "tournament a 5 racks": "tournament 5 racks",
        "why full contre paire": "why full house vs pair",
    },
    "es": {
        "top de palabras": "top words",
        "tournament a las 8 de la noche": "tournament 20:00",
        "duel <@2> al mejor de tres": "duel <@2> bo3",
        "why escalera de color o póker": "why straight flush vs quads",
        "why full vs pareja": "why full house vs pair",
    },
    "de": {
        "tournament 18 Uhr": "tournament 18:00",
        "tournament um 18:30 Uhr fuenf Runden": "tournament 18:30 5 racks",
        "tournament 8 am": "tournament 08:00",
        "top woerter": "top words",
        "why strasse gegen drilling": "why straight vs trips",
    },
    "pt": {
        "tournament as 20h": "tournament 20:00",
        "tournament no twists": "tournament plain",
        "top da semana": "top week",
    },
    "lt": {
        "top zodziai": "top words",
        "duel <@2> macas is 3": "duel <@2> bo3",
        "why pilnas namas ar pora": "why full house vs pair",
    },
    "en": {
        "daily hier": "daily yesterday",
        "duel <@2> au meilleur des 3 clé": "duel <@2> bo3 key",
        "why brelan contre paire": "why trips vs pair",
        "why pilnas namas ar pora": "why full house vs pair",
        "tournament 5 atriles a las 20:00": "tournament 5 racks at 20:00",
        "tournament 20 h 30 seconds": "tournament 20:00 30 seconds",
    },
}


@pytest.fixture
def read(club):
    def read(code, text):
        now, say = datetime(2026, 1, 5, 6, tzinfo=UTC), language(code)
        request = Request(1, Person(1, "ann"), Place(1, 1), now, Usage("!poker"), say, say, say)
        request.language = request.typed_in = code
        request.mentions = (BOB,)
        command, arguments = club.bot.app.dispatcher._reader.read(request, text)
        return command.name, arguments, request.language, len(request.notes)

    return read


@pytest.mark.parametrize("code", SAME)
async def test_a_languages_own_words_mean_what_the_english_ones_do(read, code):
    for typed, english in SAME[code].items():
        name, arguments, *_ = read("en", english)
        assert read(code, typed) == (name, arguments, code, 0), typed


async def test_a_name_is_a_language_unless_it_is_talk_or_the_word_to_score(read):
    for server, typed, code, notes in (
        ("en", "holdem fr 3", "fr", 0),
        ("en", "table de 4", "de", 0),
        ("en", "tournament lt 3 racks", "lt", 0),
        ("en", "duel <@2> french lowball", "fr", 0),
        ("en", "duel <@2> in french good luck", "fr", 1),
        ("en", "duel <@2> loser buys french fries", "en", 1),
        ("en", "duel <@2> en français au meilleur des 3", "fr", 0),
        ("fr", "daily de", "de", 0),
        ("fr", "solo difficile en", "en", 0),
    ):
        assert read(server, typed)[2:] == (code, notes), typed
    assert read("lt", "hand anglų")[1:3] == ({"words": ["anglų"], "wild": None}, "lt")


async def test_a_refusal_quotes_a_name_as_it_was_typed(club):
    await club.alice.says("!poker settings language es")
    assert "DOMINGO" in (await club.bob.says("!poker stats Domingo")).text


async def test_cards_may_be_given_as_any_languages_help_shows(club):
    english = (await club.bob.says("!poker equity AhKh vs QsQd on 2h 7h Jc")).text
    for vs, on in (("gegen", "auf"), ("contra", "en"), ("contra", "na"), ("prieš", "ant")):
        assert (await club.bob.says(f"!poker equity AhKh {vs} QsQd {on} 2h 7h Jc")).text == english
    named = await club.bob.says("!poker cards Domingo: As Kd contra Luis: QsQd en 2h 7h Jc")
    assert "Domingo: `A♠" in named.text
    assert "Ant: AA" in (await club.bob.says("!poker equity Ant: AA contre KK")).text


async def test_no_other_language_drops_an_english_no(club):
    assert "**NO**" in (await club.bob.says("!poker solo no key")).text
