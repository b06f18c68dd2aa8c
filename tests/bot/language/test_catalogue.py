"""The catalogues are whole, current and within Discord's limits."""

from collections import Counter
from string import Formatter

import pytest

from bot.features.help.views.learning import EXAMPLES
from bot.language.catalogue import language
from bot.language.vocabulary import FOLDERS
from bot.messaging import verdicts
from bot.messaging.markup import REAL_WORDS, TWO_WORDS
from scoring import Category, languages, lexicon, score
from scoring.ladder import WORDS
from scripts.catalogues import TRANSLATED, compiled, faults, stored, template


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_whole_and_compiled(code):
    assert list(faults(stored(code))) == []
    assert (FOLDERS / code / "messages.mo").read_bytes() == compiled(stored(code))


def test_no_sentence_is_in_another_languages_catalogue():
    texts = (str(message.string) for code in TRANSLATED for message in stored(code) if message.id)
    assert [text for text, count in Counter(texts).items() if count > 1 and len(text) > 80] == []


@pytest.mark.parametrize(
    ("message", "wrongly", "fault"),
    [
        ("Rack: {rack}", "", "missing"),
        ("Rack: {rack}", "Tirage : {rak}", "needs the placeholders"),
        ("Rack: {rack}", "Tirage : {rack.__class__}", "needs the placeholders"),
        ("Rack: {rack}", "Tirage : {rack", "has a stray brace"),
        ("Rack: {rack}", "**Tirage : {rack}", "needs the bold"),
        ("Time zone: `{zone}`", "Fuseau : {zone}", "must have `{zone}`"),
        (
            "I choose the wild letter as I deal, so write `wild` alone.",
            "Écris `wild` seul.",
            "must have `joker`",
        ),
        ("Your word", "m" * 46, "is over 45"),
        ("{count} point", ("{count} point", "des points"), "needs the placeholders"),
    ],
)
def test_a_wrong_translation_is_found(message, wrongly, fault):
    catalog = stored("fr")
    catalog.get(message).string = wrongly
    assert [each[: len(fault)] for each in faults(catalog)] == [fault]


def test_a_stale_translation_is_found():
    catalog = stored("fr")
    catalog.get("Rules").flags.add("fuzzy")
    catalog.add("Gone", "Parti")
    assert list(faults(catalog)) == ["stale: 'Rules'", "no longer used: 'Gone'"]


def test_placeholders_are_named_and_the_same_in_each_plural_form():
    assert len(template()) > 1000
    for message in template():
        forms = message.id if message.pluralizable else [message.id]
        names = [{name for _, name, *_ in Formatter().parse(form)} - {None} for form in forms]
        assert all(name.isidentifier() for name in names[0]), forms
        assert names[0] == names[-1], forms


def test_a_plural_is_extracted_whatever_its_arguments():
    assert template().get("{word} has {count} letter, and a word needs {length}.").pluralizable


async def test_slash_descriptions_are_translated_within_discords_limits(club):
    tree = club.bot.tree
    poker, menu = [
        await each.get_translated_payload(tree, tree.translator) for each in tree.get_commands()
    ]

    def size(part):
        """Discord counts the longest translation of each text towards 8,000."""
        translated = part.get("description_localizations", {})
        if "description" in part:
            assert translated.keys() == {"fr", "es-ES", "es-419", "de", "pt-BR", "lt"}
        longest = max([part.get("description", ""), *translated.values()], key=len)
        assert len(longest) <= 100, longest
        within = (*part.get("options", ()), *part.get("choices", ()))
        name = max([part["name"], *part.get("name_localizations", {}).values()], key=len)
        return len(name + longest + part.get("value", "")) + sum(map(size, within))

    assert size(poker) <= 8000
    assert [len(name) <= 32 for name in menu["name_localizations"].values()] == [True] * 6


@pytest.mark.parametrize("code", languages())
def test_the_examples_are_what_they_claim(code):
    say = language(code)

    def categories(message):
        return [score(word, language=code).category for word in say(message).split()]

    assert categories(EXAMPLES) == list(WORDS.rungs)
    assert categories(TWO_WORDS) == [Category.FOUR_OF_A_KIND] * 2
    real = " ".join(map(say, (REAL_WORDS, "apple happy mamma", "upper"))).split()
    assert [word for word in real if word not in lexicon(code)] == []


@pytest.mark.parametrize(
    ("code", "named"),
    [
        ("fr", "brelan"),
        ("es", "doble pareja"),
        ("de", "Drilling"),
        ("pt", "trinca"),
        ("lt", "poras"),
    ],
)
def test_a_verdict_has_the_languages_own_terms_and_cases(code, named):
    hands = [score(word, language=code) for word in ("aaabe", "aabbe")]
    assert named in verdicts.sentence(language(code), hands)


def test_lithuanian_has_three_plurals():
    say = language("lt")
    said = [say.plural("{count} point", "{count} points", n) for n in (1, 2, 10, 11, 21)]
    assert said == ["1 taškas", "2 taškai", "10 taškų", "11 taškų", "21 taškas"]


def test_numbers():
    say = language()
    assert (
        " ".join(map(say.ordinal, (1, 2, 3, 11, 12, 21, 113))) == "1st 2nd 3rd 11th 12th 21st 113th"
    )
    assert [say.spelled(each) for each in (3, 12, 1300)] == ["three", "twelve", "1,300"]
    assert language("de").number(12345.678, 1) == "12.345,7"
    assert language("fr").number(12345.678, 1) == "12\N{NO-BREAK SPACE}345,7"
    assert [language("es").ordinal(each) for each in (1, 2, 21)] == ["1.º", "2.º", "21.º"]


def test_braces_in_what_a_person_wrote_stay_text():
    assert language()("Hello, {name}", name="{0.__class__}") == "Hello, {0.__class__}"
