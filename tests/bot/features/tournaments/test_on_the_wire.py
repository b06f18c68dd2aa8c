"""Repeats, races and faults, which need the stub's sockets."""

import asyncio
from datetime import timedelta

from discord import Permissions

from bot.messaging.reply import Outcome, Receipt
from tests.stub.live import live_bot
from tests.stub.server import CHANNEL


async def started(live, terms="1 rack"):
    stub = live.stub
    lobby = await stub.say(1, f"!poker tournament {terms}")
    await live.settle()
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    await stub.press(1, lobby.buttons["Start"], on=lobby)
    await live.settle()
    rack = await stub.press(1, stub.containing("Rack 1")[0].buttons["Play"])
    return rack.buttons["Enter word"].replace("enter", "word")


async def test_a_double_start_deals_once_and_a_repeated_last_word_scores_once(live):
    stub = live.stub
    lobby = await stub.say(1, "!poker tournament 1")
    buttons = lobby.buttons
    await asyncio.gather(*(stub.press(2, buttons["Join"], on=lobby) for _ in range(2)))
    await asyncio.gather(*(stub.press(1, buttons["Start"], on=lobby) for _ in range(2)))
    await live.settle()
    (rack,) = stub.containing("**Rack 1 of 1**")
    form = (
        (await stub.press(1, rack.buttons["Play"])).buttons["Enter word"].replace("enter", "word")
    )
    await stub.submit(1, form, "least")
    await stub.submit(2, form, "apple")
    assert "locked in" in (await stub.repeat(stub.last_interaction)).text
    await live.wait(minutes=1)
    (last,) = stub.containing("wins the tournament")
    assert "**player2** · 77" in last.text


async def test_a_word_that_was_sent_in_time_beats_the_clock(live):
    stub, form = live.stub, await started(live)
    await stub.submit(1, form, "least")
    (session,) = stub.gateway.sessions
    await live.wait(seconds=58)
    session.stalled = []
    submitting = asyncio.create_task(stub.submit(2, form, "apple"))
    await asyncio.sleep(0)
    live.skip(seconds=10)
    await session.unstall()
    await submitting
    await live.settle()
    assert stub.containing("**player2** wins the tournament")


async def test_a_player_whom_the_bot_failed_gets_the_rack_dealt_again(live):
    stub, form = live.stub, await started(live)
    await stub.submit(1, form, "least")
    await live.settle()
    stub.rest.faults = [404]
    lost = asyncio.create_task(stub.press(2, stub.containing("**Rack 1")[0].buttons["Play"]))
    await stub.until(lambda: not stub.rest.faults)
    await live.wait(seconds=63)
    lost.cancel()
    assert stub.containing("My outage spoiled this rack")


async def test_a_racks_clock_waits_for_its_message(live):
    stub, form = live.stub, await started(live, "2 racks 30 seconds")
    for player in (1, 2):
        await stub.submit(player, form, "least")
    await live.settle()
    post, live.bot._gateway.post = live.bot._gateway.post, failing
    for _ in range(6):
        await live.wait(seconds=20)
    live.bot._gateway.post = post
    await live.wait(minutes=2)
    (rack,) = stub.containing("**Rack 2 of 2**")
    ends = int(rack.text.partition("<t:")[2].partition(":")[0])
    assert 25 < ends - stub.now().timestamp() <= 30
    await live.wait(seconds=20)
    assert "Enter word" in (await stub.press(1, rack.buttons["Play"])).buttons


async def failing(*_):
    return Receipt(Outcome.FAILED)


async def test_one_whose_channel_is_shut_ends_and_frees_it(live):
    stub, form = live.stub, await started(live, "2 racks")
    for player in (1, 2):
        await stub.submit(player, form, "least")
    await live.settle()
    stub.rest.faults = [403]
    await live.wait(seconds=15)
    await live.wait(seconds=15)
    assert stub.containing("ended after 1 of its 2 racks")
    assert "Join" in (await stub.say(1, "!poker tournament")).buttons


async def test_two_copies_open_the_weekly_one_once(stub, monkeypatch, location):
    stub.permissions |= Permissions(manage_guild=True).value
    async with (
        live_bot(stub, monkeypatch, location) as one,
        live_bot(stub, monkeypatch, location) as other,
    ):
        starts = stub.now() + timedelta(hours=2)
        await stub.slash(1, "settings", tournament=f"{starts:%A %H:%M} <#{CHANNEL}>")
        await asyncio.gather(one.settle(), other.settle())
        one.skip(minutes=110)
        for copy in (one, other):
            copy.bot.app.timetable.wake_all()
        await asyncio.gather(one.settle(), other.settle())
        await asyncio.gather(one.wait(seconds=20), other.wait())
    assert len(stub.containing("**weekly tournament** is open")) == 1
