"""What players read goes through the catalogue."""

import ast
import gettext
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

from bot.language.catalogue import language
from scripts.extract_messages import KEYWORDS, PACKAGES
from tests.racks import rack_in
from tests.stub.process import ROOT


@cache
def extracted():
    found = (
        entry for name in PACKAGES for entry in extract_from_dir(ROOT / name, keywords=KEYWORDS)
    )
    return [message if isinstance(message, tuple) else (message,) for _, _, message, *_ in found]


class Bracketed(gettext.NullTranslations):
    """A language that puts brackets around each message, and knows only those in the catalogue."""

    def __init__(self):
        super().__init__()
        self.known = {form for forms in extracted() for form in forms}

    def gettext(self, message):
        return f"⟦{message}⟧" if message in self.known else message

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


def outside_brackets(text):
    while (shorter := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return re.sub(r"`[^`]*`|alice|bob|Ann|Ben|TestBot", "", text)


@pytest.fixture
def bracketed(monkeypatch):
    monkeypatch.setattr(language(), "_translations", Bracketed())


async def test_no_english_reaches_a_player_except_through_the_catalogue(club, rack, bracketed):
    alice, bob = club.alice, club.bob

    async def press(person, label, on):
        return await person.actor.click(on.message, label=f"⟦{label}⟧")

    async def play(person, offer, *words):
        shown = (await press(person, "Play", offer)).response
        for word in words or [rack_in(shown.content).words()[0].word]:
            form = await person.actor.click(shown, label="⟦Enter word⟧")
            assert not re.search("[a-z]", outside_brackets(form.modal["title"]))
            await person.submits(word, form)

    offer = await alice.says(f"!poker duel {bob.mention}")
    await play(alice, offer, "poppa", "ttppe", "a-b", "apple")
    await play(bob, offer, "peeps")
    await play(alice, await alice.says("!poker solo"), "least")
    await play(alice, await alice.says("!poker solo lowball"), "least")
    await play(alice, await alice.says("!poker solo key"), "apple", "least")
    await play(alice, await alice.says("!poker daily"))
    for typed in (
        *("apple happy mamma", "least steal", "upper", "cat", "hlep", "rules", "table", "settings"),
        *("top", "top week", "top words", "top daily", "stats", "export", "settings boards"),
        *("cards AhKh vs QsQd on 2h 7h Jc", "cards Kh Js 2c wild 2", "cards As As", "deal 9"),
        *("equity AhKh vs QsQd on 2h 7h Jc", "deal omaha", "cut Ann Ben", "odds", "why"),
        *("why flush vs pair", "preferences", "daily yesterday", "rematch", "cancel", "table 12"),
        *("stats alice", "judge apple happy", "duel me", "odds 2", "settings timezone EST"),
        *(f"help {command.name}" for command in club.commands),
    ):
        await alice.says(f"!poker {typed}")

    seen = alice.sees()
    assert len(seen) > 45
    for said in seen:
        for text in (said.text, *said.buttons, *(each.description for each in said.files)):
            assert not re.search("[a-z]", outside_brackets(text)), text


def test_placeholders_are_named_and_the_same_in_each_plural_form():
    assert len(extracted()) > 300
    for forms in extracted():
        names = [
            {name for _, name, *_ in Formatter().parse(form) if name is not None} for form in forms
        ]
        assert all(name.isidentifier() for name in names[0]), forms
        assert names[0] == names[-1], forms


def test_every_message_in_the_source_is_one_that_extraction_finds():
    """Babel passes over a message inside an f-string, and cannot know one that is built."""
    known = Bracketed().known
    for file in (file for name in PACKAGES for file in (ROOT / name).rglob("*.py")):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and re.fullmatch(
                r"say(\.plural.*)?|later", ast.unparse(node.func)
            ):
                message = node.args[0]
                assert not isinstance(message, ast.JoinedStr | ast.BinOp), (file, node.lineno)
                assert not isinstance(message, ast.Constant) or message.value in {*known, ""}, (
                    message.value
                )


def test_english_numbers():
    say = language()
    assert (
        " ".join(map(say.ordinal, (1, 2, 3, 11, 12, 21, 113))) == "1st 2nd 3rd 11th 12th 21st 113th"
    )
    assert [say.spelled(each) for each in (3, 12, 1300)] == ["three", "twelve", "1,300"]


def test_braces_in_what_a_person_wrote_stay_text():
    assert language()("Hello, {name}", name="{0.__class__}") == "Hello, {0.__class__}"
