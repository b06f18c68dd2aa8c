import asyncio
from unittest.mock import AsyncMock

from bot.commands.courier import Outcome
from bot.gateway import answering, outbox
from bot.gateway.lanes import IN_FLIGHT, Lanes
from bot.gateway.permissions import Rights
from bot.render.reply import Reply


async def test_replies_that_have_gone_stale_are_dropped():
    now = 0

    class SlowChannel:
        rights, repeatable = Rights(), True

        async def transmit(self, *_):
            nonlocal now
            await asyncio.to_thread(int)
            now = 11

    lanes = Lanes(lambda: now)
    receipts = await asyncio.gather(*(lanes.send(1, SlowChannel(), Reply("hi")) for _ in range(9)))
    assert [receipt.outcome for receipt in receipts].count(Outcome.SENT) == IN_FLIGHT


async def test_a_reveal_that_discord_would_not_take_is_sent_later_and_once(game, monkeypatch):
    monkeypatch.setattr(outbox, "RETRY_SECONDS", ())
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
