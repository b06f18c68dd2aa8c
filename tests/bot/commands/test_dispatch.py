import re
from datetime import datetime
from typing import get_type_hints

from bot.errors import Mistake
from bot.render import verdicts
from bot.render.mistakes import refusal
from bot.render.text import Usage
from tests.club import START


async def test_an_unexpected_error_is_logged_under_the_code_that_the_apology_quotes(
    club, monkeypatch, caplog
):
    monkeypatch.setattr(verdicts, "judgement", lambda hands: 1 / 0)
    reply = await club.alice.says("!poker woooo ggegg")
    code = re.fullmatch(r"Sorry.*`(\w+)`\.", reply.text)[1]
    assert f"reference {code}" in caplog.text
    assert "ZeroDivisionError" in caplog.text


def test_every_kind_of_mistake_has_its_words():
    facts = {int: 3, str: "apple", datetime: START, tuple[int, ...]: (1,), tuple[str, ...]: ("a",)}
    for kind in Mistake.__subclasses__():
        error = kind(*(facts.get(each) for each in get_type_hints(kind).values()))
        assert re.fullmatch(r"[^{}]+[.!?]", refusal(error, Usage("!poker"))), kind
