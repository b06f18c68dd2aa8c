import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.gateway import answering, sending, timeouts
from bot.gateway.permissions import Rights
from bot.gateway.send_queue import IN_FLIGHT, SendQueue
from bot.messaging.reply import Outcome, Reply


async def test_replies_that_have_gone_stale_are_dropped():
    now = 0

    class SlowChannel:
        rights, repeatable = Rights(), True

        async def transmit(self, *_):
            nonlocal now
            await asyncio.to_thread(int)
            now = 11

    queue = SendQueue(lambda: now)
    receipts = await asyncio.gather(*(queue.send(1, SlowChannel(), Reply("hi")) for _ in range(9)))
    assert [receipt.outcome for receipt in receipts].count(Outcome.SENT) == IN_FLIGHT


async def test_a_reveal_that_discord_would_not_take_is_sent_later_and_once(game, monkeypatch):
    monkeypatch.setattr(sending, "RETRY_SECONDS", ())
    offer = await game.alice.says("!poker duel")
    await game.alice.plays("apple", offer)
    game.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await game.bob.plays("least", offer)
    for _ in range(4):
        await game.wait(seconds=30)
    assert [said.headline[:9] for said in game.public()[1:]] == ["**APPLE**"]


async def test_a_late_answer_is_seen_by_the_right_people(game, monkeypatch):
    reveal = await game.duel()
    monkeypatch.setattr(answering, "_ends_in_time", AsyncMock(return_value=False))
    await game.bob.presses("Rematch", reveal)
    offer = game.latest
    assert "challenges" in offer.text
    assert game.bob.sees()[-1].message.id == offer.message.id

    rack = await game.bob.presses("Play", offer)
    too_late_for_a_form = await game.bob.presses("Enter word", rack)
    assert (too_late_for_a_form.private, too_late_for_a_form.buttons) == (True, rack.buttons)

    await game.alice.says("!poker settings boards off")
    await game.carol.slashes("top")
    assert "boards are off" in game.carol.sees()[-1].text
    assert game.latest.headline == "**Settings saved**"


async def test_sends_that_are_never_answered_do_not_mute_their_channel(live, stub, monkeypatch):
    monkeypatch.setattr(timeouts, "MESSAGE_SECONDS", 0.3)
    stub.rest.faults = [asyncio.Event().wait] * IN_FLIGHT
    for person in range(IN_FLIGHT):
        await stub.write(10 + person, "!poker woooo ggegg")
    assert "UPPER" in (await stub.say(1, "!poker upper")).text
    await live.settle()
    assert len(stub.containing("GGEGG")) == IN_FLIGHT


@pytest.mark.parametrize(
    ("way", "status", "tries"), [("say", 500, 5), ("say", 503, 4), ("slash", 503, 5)]
)
async def test_a_lasting_failure_is_retried_by_discord_py_or_by_us_but_not_by_both(
    live, stub, monkeypatch, way, status, tries
):
    sleep = asyncio.sleep
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    stub.rest.faults = [status] * 30
    asking = asyncio.create_task(
        stub.say(1, "!poker rules") if way == "say" else stub.slash(1, "rules")
    )
    await stub.until(lambda: len(stub.rest.faults) < 30)
    await live.settle()
    asking.cancel()
    assert 30 - len(stub.rest.faults) == tries
