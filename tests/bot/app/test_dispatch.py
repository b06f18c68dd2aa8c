import re
from datetime import datetime
from typing import get_type_hints
from unittest.mock import Mock

import pytest

from bot.app.dispatch import Dispatcher
from bot.features.declaration import Feature
from bot.features.judge import views
from bot.messaging.command import Command, Section
from bot.messaging.gateway import RoleFault, RoleProblem
from bot.messaging.markup import Usage
from bot.messaging.mistakes import Mistake, Pointer
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from bot.play.seat import Seat
from tests.club import START


@pytest.mark.logs_errors
async def test_an_unexpected_error_is_logged_under_the_code_that_the_apology_quotes(
    club, monkeypatch, caplog
):
    monkeypatch.setattr(views, "judgement", lambda *_: 1 / 0)
    reply = await club.alice.says("!poker woooo ggegg")
    code = re.fullmatch(r"Sorry.*`(\w+)`\.", reply.text)[1]
    assert f"reference {code}" in caplog.text
    assert "ZeroDivisionError" in caplog.text


async def test_every_kind_of_mistake_has_its_words(club):
    facts = {int: 3, str: "apple", datetime: START, tuple[int, ...]: (1,), tuple[str, ...]: ("a",)}
    facts |= {Pointer: lambda say, usage: "Press it.", Seat: Seat(1, "ann"), range: range(1, 9)}
    facts[RoleFault] = RoleFault(RoleProblem.TOO_HIGH)
    request = Request(1, Person(1, "ann"), Place(1), START, Usage("!poker"))
    for kind in Mistake.__subclasses__():
        hints = get_type_hints(kind).items()
        error = kind(*("fr" if name == "language" else facts.get(each) for name, each in hints))
        reply = club.bot.app.dispatcher.refusal(request, error)
        assert reply.private
        assert re.fullmatch(r"[^{}]+[.!?`]", reply.text), kind


@pytest.mark.parametrize(
    "claim", [{"buttons": {"play": print}}, {"moves": {"daily": print}}, {"aliases": ("top",)}]
)
async def test_two_features_cannot_claim_one_button_or_one_name(club, claim):
    latecomer = Feature((Command("new", "New", print, Section.MORE, **claim),))
    with pytest.raises(ValueError, match="two commands claim"):
        Dispatcher(
            [*club.bot.app.features, latecomer],
            Mock(),
            Mock(),
            Mock(),
            lexicons=None,
            timetable=None,
        )


async def test_a_slash_field_is_never_read_as_part_of_another(game):
    assert (
        "**OR** has 2 letters"
        in (await game.alice.slashes("judge", first="hello", second="or")).text
    )
    smuggled = await game.alice.slashes("settings", timezone="Paris boards off")
    assert "don't know the time zone" in smuggled.text
    assert "Boards: on" in (await game.alice.slashes("settings")).text


async def test_a_typed_duel_is_split_into_words_once(club, monkeypatch):
    from bot.messaging import reading

    splits, tokens = [], reading.tokens
    monkeypatch.setattr(reading, "tokens", lambda text: splits.append(text) or tokens(text))
    await club.alice.says("!poker woooo ggegg")
    assert splits == ["woooo ggegg"]
