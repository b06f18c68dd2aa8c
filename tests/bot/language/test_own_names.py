"""Each language's own names for commands and their arguments, as they are read and written."""

import re
from collections import defaultdict

import pytest

from bot.language.catalogue import language
from bot.language.vocabulary import ARGUMENTS, BUTTONS, COMMANDS, MOD, vocabulary
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from scoring import languages, lexicon
from scoring.words.spelling import spell
from scripts.catalogues import TRANSLATED
from tests.sampling import exhaustive
from tests.tour import Tour


@pytest.fixture
def read(club):
    """Return what some text comes to in a server, or the kind of mistake that it is."""

    def read(code, text):
        say, place = language(code), Place(club.channel.id, club.server.id)
        request = Request(1, Person(1, "ann"), place, club.now, Usage("!poker"), say, say, say)
        request.language = request.typed_in = code
        request.mentions, request.can_manage = (Person(2, "bob"),), lambda: True
        try:
            command, arguments = club.bot.app.dispatcher._reader.read(request, text)
        except Exception as mistake:
            return type(mistake)
        return command.name, arguments

    return read


@pytest.mark.parametrize(
    ("code", "typed", "answer"),
    [
        ("fr", "aide", "lit les mots de cinq lettres"),
        ("fr", "Comment jouer ?", "lit les mots de cinq lettres"),
        ("fr", "RE\u0300GLES", "**Les mains**"),
        ("fr", "regles holdem", "`!poker holdem [mains]"),
        ("fr", "tirage du jour", "**Tirage du jour n°"),
        ("fr", "tirage du jour aide", "`!poker tirage [hier|rappel]`"),
        ("fr", "aide le parcours", "Essaie `!poker parcours entraînement`"),
        ("fr", "jouer chasse", "**Chasse**"),
        ("fr", "aide moi", "lit les mots de cinq lettres"),
        ("fr", "aide confidentialité", "version"),
        ("fr", "paramètres fuseau Bruxeles", "`Europe/Brussels`"),
        ("fr", "plus", "- `paramètres` "),
        ("fr", "tournio", "`!poker tournoi`"),
        ("fr", "revanche", "**Revanche**"),
        ("fr", "qui gagne pomme ou poire ?", "`!poker pomme poire`"),
        ("fr", "solo dur", "`facile`, `normal`, `difficile`, `expert`, `lowball`, `clé`, `joker`"),
        ("fr", "paramètres fuseau horaire Bruxelles", "`Europe/Brussels`"),
        ("fr", "paramètres chasse ici et classements non", "Classements\xa0: désactivés"),
        ("fr", "mod vite", "`examiner`, `exclure`"),
        ("fr", "hilfe", "lit les mots de cinq lettres"),
        ("de", "hilfe", "liest Wörter"),
        ("de", "hand hilfe", "Die Hand von **HILFE**"),
        ("de", "wer gewinnt, apfel oder birne?", "`!poker apfel birne`"),
        ("de", "hilfe duell", "`!poker help duell`"),
        ("de", "einstellungen zeitzone MEZ", "`!poker einstellungen zeitzone Europe/Paris`, `Eu"),
        ("de", "einstellungen zeitzone Frankfurt an der Oder, Deutschland", "`Europe/Berlin`"),
        ("es", "¿ayuda?", "lee palabras"),
        ("es", "¿quién gana, perro o gatos?", "`!poker perro gatos`"),
        ("es", "ajustes zona horaria Ciudad de México", "`America/Mexico_City`"),
        ("pt", "quem ganha força ou amigo", "`!poker força amigo`"),
        ("pt", "preferências avisos não", "Avisos: desativados"),
        ("lt", "kas laimi: geras ar žodis", "`!poker geras žodis`"),
        ("lt", "nustatymai laiko juosta Lietuva", "`Europe/Vilnius`"),
        ("en", "hand rules", "**RULES** has"),
        ("en", "holdem rules", "`!poker holdem [hands]"),
        ("en", "which is better, apple or happy?", "`!poker apple happy`"),
    ],
)
async def test_what_is_typed_in_a_servers_language_is_understood(club, code, typed, answer):
    await club.alice.says(f"!poker settings language {code}")
    assert answer in (await club.alice.says(f"!poker {typed}")).text


@pytest.mark.parametrize(
    ("code", "typed"),
    [("de", "hilfe apfel"), ("de", "hilfe duell"), ("es", "duelo clave"), ("pt", "jogar agora")],
)
async def test_two_five_letter_words_are_still_judged(read, code, typed):
    assert read(code, typed) == ("judge", {"words": typed.split(), "wild": None})


@pytest.mark.parametrize("code", languages())
async def test_what_a_button_says_leads_to_its_command(club, read, code):
    say = language(code)
    labels = {each.pitch.label: each.name for each in club.commands if each.pitch}
    labels |= {"Rules": "rules", "Real cards": "cards", "More": "help", "About": "about"}
    for label, name in labels.items():
        is_two_words = re.fullmatch(r"\w{5} \w{5}", say(label))
        assert read(code, say(label))[0] == ("judge" if is_two_words else name), say(label)


async def test_each_name_has_one_meaning_and_takes_no_word_from_another_language(club):
    meanings, known = defaultdict(set), club.bot.app.dispatcher.by_name
    for code in languages():
        for name, english in vocabulary(code).words(COMMANDS).items():
            meanings[name].add(english)
            assert known.get(name, known[english.split()[0]]) is known[english.split()[0]], name
            for other in set(languages()) - {code}:
                is_shared = name in vocabulary(other).words(COMMANDS) or name in known
                entry = name in lexicon(other) and lexicon(other).dictionary.get(spell(name, other))
                assert is_shared or not (entry and entry.common), (name, other)
    assert [name for name, meant in meanings.items() if len(meant) > 1] == []
    cues = {cue for each in club.commands for cue in (*each.pointers, *each.cues, *each.aliases)}
    assert {cue for code in languages() for cue in vocabulary(code).words(BUTTONS).values()} <= cues


@pytest.mark.parametrize("code", TRANSLATED)
async def test_each_choice_is_read_back_as_it_is_written(club, read, code):
    for command in club.commands:
        for option in command.options:
            for choice in option.choices if option.name != "language" else ():
                english = f"{option.name} {choice}" if option.topics else choice
                own = language(code).typed(english, *command.topics)
                typed = Usage("").named(language(code), command.name, own).strip("`")
                assert read(code, typed) == read("en", f"{command.name}: {english} please"), typed


@pytest.mark.parametrize("code", ["fr", *exhaustive("de", "es", "pt", "lt")])
async def test_with_an_english_discord_a_server_meets_no_english(club, read, monkeypatch, code):
    written, write = {}, Usage.__call__

    def spy(self, say, command, *topics):
        written[command] = write(self, say, command, *topics)
        return written[command]

    monkeypatch.setattr(Usage, "__call__", spy)
    await club.alice.says(f"!poker settings language {code}")
    own, say = vocabulary(code), language(code)
    english = {
        meant
        for meant in own.words(*ARGUMENTS, MOD).values()
        if meant.isalpha() and meant not in own.words(*ARGUMENTS, MOD) and len(meant) > 2
    }
    tour = Tour(club, code)
    for said in await tour.everything():
        typed = re.findall(r"`([^`]*)`", said.text)
        is_card_notation = bool(re.search(r"suicide-king|AhKh", said.text))
        found = english & {word for span in typed for word in re.findall(r"[a-z]+\b", span)}
        assert not found - {"wild"} if is_card_notation else not found, said.text
        assert not re.search(r"\b(the|and|you|your|is|with)\b", said.text), said.text
    assert len(written) > 20
    for command, shown in written.items():
        tags = {"@someone": "<@2>", "#channel": club.channel.mention}
        typed = shown.strip("`").removeprefix("!poker ")
        for placeholder, tag in tags.items():
            command = command.replace(placeholder, tag)
            typed = typed.replace(say.typed(placeholder), tag)
        assert read(code, typed) == read(code, command), shown


async def test_slash_choices_are_translated_and_names_are_not(club):
    tree = club.bot.tree
    poker = await tree.get_command("poker").get_translated_payload(tree, tree.descriptions)
    (solo,) = [each for each in poker["options"] if each["name"] == "solo"]
    assert solo["options"][0]["choices"][2]["name_localizations"]["fr"] == "difficile"
    assert not any(each.get("name_localizations") for each in poker["options"])
