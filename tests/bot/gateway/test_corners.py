"""Places where Discord allows less than it seems to. Over real sockets."""

import asyncio
import threading
from unittest.mock import AsyncMock

import pytest

from bot.gateway import answering, easel
from tests.racks import rack_in
from tests.stub import payloads
from tests.stub.duels import reveals
from tests.stub.live import live_bot
from tests.stub.server import CHANNEL, SERVER

THREAD = SERVER + 50
ELSEWHERE = payloads.channel_id(payloads.server_id(99))


async def duel_in(stub, channel):
    offer = await stub.slash(1, "duel", channel)
    for player, word in ((1, "apple"), (2, "least")):
        await stub.press(player, offer.buttons["Play"], channel)
        await stub.submit(player, offer.buttons["Play"].replace("play", "word"), word, channel)
    return offer


@pytest.mark.parametrize("membership", ["never joined", "joined", "removed"])
async def test_in_a_private_thread_it_posts_only_as_a_member(live, stub, membership):
    stub.threads[THREAD] = payloads.thread(THREAD, private=True)
    if membership != "never joined":
        joined = payloads.thread(THREAD, private=True, joined=True)
        await stub.gateway.dispatch("THREAD_CREATE", joined, SERVER)
    if membership == "removed":
        gone = {
            "id": THREAD,
            "guild_id": SERVER,
            "member_count": 1,
            "removed_member_ids": [payloads.BOT_ID],
        }
        await stub.gateway.dispatch("THREAD_MEMBERS_UPDATE", gone, SERVER)
        await stub.say(3, "!poker woooo ggegg")
    offer = await duel_in(stub, THREAD)
    await live.settle()
    assert len(reveals(stub)) == 1
    assert "1105" in stub.containing("**APPLE** wins")[0].text
    assert bool(stub.rest.attempts[THREAD]) == (membership == "joined")
    assert ("press Play to see it" in offer.text) == (membership != "joined")


async def test_where_answers_are_forced_private_only_what_needs_others_is_refused(live, stub):
    stub.permissions &= ~payloads.USE_EXTERNAL_APPS
    for game in ("duel", "table"):
        assert "allow Use External Apps" in (await stub.slash(1, game, ELSEWHERE)).text
        assert "Play" in (await stub.slash(1, game)).buttons
    assert "Play" in (await stub.slash(1, "solo", ELSEWHERE)).buttons
    panel = await stub.press(1, "daily", ELSEWHERE)
    form = panel.buttons["Enter word"].replace("enter", "word")
    done = await stub.submit(1, form, rack_in(panel.text).words()[0].word, ELSEWHERE)
    assert "only in private" in (await stub.press(1, done.buttons["Share"], ELSEWHERE)).text


async def test_a_deferred_challenge_is_a_new_message_that_pings(game, monkeypatch):
    monkeypatch.setattr(answering, "_ends_in_time", AsyncMock(return_value=False))
    await game.alice.slashes("duel", opponent=game.bob.actor)
    assert game.pings == [{game.bob.id}]
    (offer,) = game.public()
    await game.bob.presses("Play", offer)
    assert "Thinking: bob" in game.reread(offer).text


async def test_a_limit_to_one_thread_lasts_until_the_thread_is_deleted(stub, monkeypatch, tmp_path):
    async def is_limited(live):
        await live.settle()
        return f"<#{THREAD}>" in (await stub.say(2, "!poker upper")).text

    async with live_bot(stub, monkeypatch, tmp_path / "bot.db") as live:
        await stub.gateway.dispatch("THREAD_CREATE", payloads.thread(THREAD), SERVER)
        await stub.say(1, f"!poker settings channels <#{THREAD}>")
        stub.rest.archived.add(THREAD)
        await stub.gateway.dispatch("THREAD_UPDATE", payloads.thread(THREAD, archived=True), SERVER)
        assert await is_limited(live)
    async with live_bot(stub, monkeypatch, tmp_path / "bot.db") as live:
        assert await is_limited(live)
        stub.rest.archived.clear()  # As when it is deleted unheard.
        await live.wait(minutes=31)
        assert not await is_limited(live)


async def test_slow_pictures_hold_up_no_acknowledgement_and_past_the_queue_go_as_text(
    live, stub, monkeypatch
):
    released, draw = threading.Event(), easel.png_of
    monkeypatch.setattr(easel, "png_of", lambda scene: released.wait(30) and draw(scene))
    monkeypatch.setattr(easel, "_PLACES", threading.BoundedSemaphore(2))
    monkeypatch.setattr(answering, "PATIENCE_SECONDS", 0.05)
    cuts = asyncio.gather(*(stub.slash(n, "cut", CHANNEL, names="Ann Ben") for n in range(1, 6)))
    await stub.until(lambda: len(stub.rest.callbacks) == 5)
    released.set()
    assert all("wins the cut" in each.text for each in await cuts)
    assert sum(bool(each.file) for each in await cuts) == 2
