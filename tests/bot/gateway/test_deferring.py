"""A press that takes too long is answered as it would have been in time. Over real sockets."""

import asyncio
from collections import defaultdict
from unittest.mock import AsyncMock

import pytest

from bot.gateway import answering
from tests.stub.rest import respond
from tests.stub.server import CHANNEL

SILENT = 6


@pytest.fixture(autouse=True)
def every_answer_is_slow(monkeypatch):
    monkeypatch.setattr(answering, "_ends_in_time", AsyncMock(return_value=False))


async def test_a_slow_bet_redraws_the_public_table_and_makes_no_private_copy(live, stub):
    lobby = await stub.say(1, "!poker holdem")
    assert await stub.press(2, lobby.buttons["Join"], on=lobby) is lobby
    await stub.press(1, lobby.buttons["Start"], on=lobby)
    await live.settle()
    (table,) = stub.containing("**Hand 1")
    picture = table.body["attachments"]
    assert await stub.press(1, table.buttons["All in 1,000"], on=table) is table
    assert "player1 is all in for 1,000" in table.text
    assert table.body["attachments"] == picture != []
    assert set(stub.rest.callbacks.values()) == {SILENT}
    assert not any(post.private for post in stub.posts.values())


async def test_a_slow_private_answer_leaves_the_pressed_message_alone(live, stub):
    offer = await stub.say(1, "!poker duel <@2>")
    rack = await stub.press(1, offer.buttons["Play"], on=offer)
    assert (rack.private, "A E E L" in rack.text) == (True, True)
    form = offer.buttons["Play"].replace("play", "word")
    assert await stub.submit(1, form, "apple", on=rack) is rack
    await live.settle()
    assert "locked in" in rack.text
    assert "challenges" in offer.text


async def test_a_copy_that_loses_to_a_deferral_does_not_take_the_pressed_message_for_its_own(
    live, stub
):
    form = await live.duel_in_play()
    await stub.submit(2, form, "apple")
    await live.settle()
    (reveal,) = stub.containing("**APPLE** wins")
    already = {"message": "Already acknowledged", "code": 40060}
    stub.rest.refusals["POST", "/callback"] = [respond(already, 400)]
    stub.rest.originals = defaultdict(lambda: reveal)
    pressing = asyncio.create_task(stub.press(2, reveal.buttons["Rematch"], on=reveal))
    await stub.until(lambda: not stub.rest.refusals["POST", "/callback"])
    await live.wait(seconds=15)
    pressing.cancel()
    (offer,) = stub.containing("**player2** challenges")
    await stub.press(1, offer.buttons["Play"], on=offer)
    await live.settle()
    assert "**APPLE** wins" in reveal.text


async def test_a_crowd_that_joins_at_once_is_all_on_the_lobby(live, stub):
    lobby = await stub.say(1, "!poker tournament")
    join, last_lands = lobby.buttons["Join"], asyncio.Event()
    stub.rest.edit_faults = [last_lands.wait]  # The first answer lands after all the others.
    first = asyncio.create_task(stub.press(2, join, CHANNEL, lobby))
    await stub.until(lambda: not stub.rest.edit_faults)
    await asyncio.gather(*(stub.press(player, join, CHANNEL, lobby) for player in range(3, 31)))
    await live.bot.app.scheduler.catch_up()
    last_lands.set()
    await first
    await live.wait(seconds=4)
    assert "30 players" in lobby.text
    assert list(stub.posts.values()) == [lobby]


async def test_a_join_that_lands_after_the_start_does_not_reopen_the_lobby(live, stub):
    lobby, lands = await stub.say(1, "!poker tournament"), asyncio.Event()
    buttons, stub.rest.edit_faults = lobby.buttons, [lands.wait]
    joining = asyncio.create_task(stub.press(2, buttons["Join"], CHANNEL, lobby))
    await stub.until(lambda: not stub.rest.edit_faults)
    await stub.press(1, buttons["Start"], CHANNEL, lobby)
    await stub.until(lambda: stub.containing("Rack 1"))
    lands.set()
    await joining
    await live.settle()
    assert ("has begun" in lobby.text, lobby.buttons) == (True, {})
