"""Every kind of screen, in each real language and in two made-up ones."""

import gettext
import re
from itertools import count

import pytest

from bot.features.judge import views as judge_views
from bot.language.catalogue import language
from bot.messaging import verdicts
from bot.messaging.markup import TWO_WORDS, Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from bot.pictures.canvas import MARGIN, WIDTH, Canvas
from bot.pictures.glyphs import text_width
from scoring import explain
from scripts.catalogues import TRANSLATED, template
from tests.sampling import exhaustive
from tests.tour import Tour


class Bracketed(gettext.NullTranslations):
    """A language that puts brackets around each message, and knows only those in the catalogue."""

    def __init__(self, brackets):
        super().__init__()
        self.brackets = brackets

    def pgettext(self, context, message):
        scored = message == TWO_WORDS or message.startswith("CCCCC")
        known = template().get(message, context) and not scored
        return message.join(self.brackets) if known else message

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        known = template().get(one)
        return many.join(self.brackets) if known and known.pluralizable else many


def outside(brackets, text):
    """Return what is neither in these brackets, nor typed, nor a name."""
    while (shorter := re.sub("{0}[^{0}{1}]*{1}".format(*brackets), "", text)) != text:
        text = shorter
    commands = r"^\*\*\*\* [a-z ·]+$"  # The list on the first screen.
    return re.sub(rf"(?m)`[^`]*`|<t:\d+:\w>|alice|bob|carol|Ann|Ben|TestBot|{commands}", "", text)


def texts_in(said):
    return said.text, *said.buttons, *(each.description or "" for each in said.files)


@pytest.fixture
def drawn(monkeypatch):
    """Each line that is written on a picture, and whether it fits."""
    written, write = [], Canvas.write

    def spy(self, x, middle, text, size, colour, align=0, room=0):
        written.append((text, text_width(text, size) <= (room or WIDTH - 2 * MARGIN)))
        return write(self, x, middle, text, size, colour, align, room)

    monkeypatch.setattr(Canvas, "write", spy)
    return written


async def speaking(club, server, own):
    await club.alice.says(f"!poker settings language {server}")
    for person in (club.alice, club.bob, club.carol):
        await person.slashes("preferences", language=own)


@pytest.fixture
def no_remembered_sentences(monkeypatch):
    monkeypatch.setattr(verdicts, "_reason", explain.reason)
    monkeypatch.setattr(judge_views, "_category_label", explain.category_label)


@pytest.mark.usefixtures("no_remembered_sentences")
async def test_no_english_escapes_and_each_message_is_in_its_readers_language(club, monkeypatch):
    aloud, aside = "⟦⟧", "⟪⟫"
    monkeypatch.setattr(language("fr"), "_translations", Bracketed(aloud))
    monkeypatch.setattr(language("de"), "_translations", Bracketed(aside))
    scenes = []
    monkeypatch.setattr(Canvas, "heading", lambda self, *both: scenes.extend(both))
    await speaking(club, "fr", "de")
    seen = await (tour := Tour(club, "fr")).everything()
    assert sum(said.private for said in seen) > 20 < sum(not said.private for said in seen)
    for said in seen:
        for text in texts_in(said):
            ours, other = (aside, aloud) if said.private else (aloud, aside)
            assert not re.search("[a-z]", outside(ours, text)), text
            assert other[0] not in text, text
    assert scenes
    assert [
        text for text in scenes if re.search("[a-z]", outside(aside, outside(aloud, text)))
    ] == []
    for form in tour.forms:
        *texts, field = form["components"]
        shown = form["title"], field["component"]["placeholder"], *(t["content"] for t in texts)
        assert not re.search(r"\w", "".join(outside(aside, each) for each in shown))


@pytest.mark.parametrize("code", [TRANSLATED[0], *exhaustive(*TRANSLATED[1:])])
async def test_every_screen_fits(club, drawn, code):
    await speaking(club, code, code)
    seen = await Tour(club, code).everything()
    for said in seen:
        assert len(said.text) < 1500, said.text
        assert all(len(label) <= 34 for label in said.buttons), said.buttons
        assert not re.search(r"(?m)^\d+\. ", said.text), "Discord would make a list of it"
    assert len(drawn) > 100
    assert [text for text, fits in drawn if text and not fits] == []


@pytest.mark.parametrize("code", TRANSLATED)
async def test_each_example_in_help_works_as_it_is_shown(club, code):
    say, ids = language(code), count(1)
    alice, here = Person(club.alice.id, "alice"), Place(club.channel.id, club.server.id)
    await speaking(club, code, code)
    for command in club.commands:
        for example in command.examples:
            request = Request(next(ids), alice, here, club.now, Usage(""), can_manage=lambda: True)
            typed = command.example(say, request.usage, example).strip("` ")
            assert not (await club.bot.app.dispatcher.typed(request, typed)).refuses, typed
    for typed in ("full house vs two pair", say("full house vs pair")):
        assert len((await club.bob.says(f"!poker why {typed}")).text.splitlines()) > 3
