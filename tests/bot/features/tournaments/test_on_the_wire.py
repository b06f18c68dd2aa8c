"""Repeats, races and faults, which need the stub's sockets."""

import asyncio
from datetime import timedelta

import pytest
from discord import Permissions

from bot.messaging.reply import Outcome, Receipt
from tests.bot.play.test_one_live_message import held_back, with_button
from tests.stub.live import live_bot
from tests.stub.server import CHANNEL


async def started(live, terms="1 rack"):
    stub = live.stub
    lobby = await stub.say(1, f"!poker tournament {terms}")
    await live.settle()
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    await stub.press(1, lobby.buttons["Start"], on=lobby)
    await live.settle()
    return (await stub.press(1, stub.containing("Rack 1")[0].buttons["Play"])).form_id


async def test_a_double_start_deals_once_and_a_repeated_last_word_scores_once(live):
    stub = live.stub
    lobby = await stub.say(1, "!poker tournament 1")
    buttons = lobby.buttons
    await asyncio.gather(*(stub.press(2, buttons["Join"], on=lobby) for _ in range(2)))
    await asyncio.gather(*(stub.press(1, buttons["Start"], on=lobby) for _ in range(2)))
    await live.settle()
    (rack,) = stub.containing("**Rack 1 of 1**")
    form = (await stub.press(1, rack.buttons["Play"])).form_id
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
    assert (await stub.press(1, rack.buttons["Play"])).form_id


async def failing(*_):
    return Receipt(Outcome.FAILED)


async def test_one_whose_channel_is_shut_ends_and_frees_it(live):
    stub, form = live.stub, await started(live, "2 racks")
    for player in (1, 2):
        await stub.submit(player, form, "least")
    await live.settle()
    stub.rest.faults = [403, 403]  # With its picture, and then without.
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


@pytest.mark.parametrize("seconds", [6, 35])
async def test_a_slow_post_costs_nobody_time_or_a_word(live, seconds):
    stub, form = live.stub, await started(live, "2 racks plain")
    for player in (1, 2):
        await stub.submit(player, form, "least")
    await live.settle()
    released = held_back(stub)
    live.skip(seconds=15)
    await stub.until(lambda: not stub.rest.faults)
    live.skip(seconds=seconds)
    released.set()
    await live.wait(seconds=57)
    form = await stub.press(1, stub.containing("**Rack 2 of 2**")[0].buttons["Play"])
    await stub.submit(1, form.form_id, "peeps")
    await live.wait(seconds=6)
    assert stub.containing("1st **player1** · 151")


async def test_edits_that_fail_do_not_hold_up_the_next_rack(live):
    stub, form = live.stub, await started(live, "2 racks")
    (first,) = stub.containing("**Rack 1 of 2**")
    edit, live.bot._gateway.edit = live.bot._gateway.edit, failing
    for player in (1, 2):
        await stub.submit(player, form, "least")
    await live.wait(seconds=15)
    assert stub.containing("**Rack 2 of 2**")
    live.bot._gateway.edit = edit
    await live.wait(seconds=11)
    assert (first.buttons, stub.containing("my outage")) == ({}, [])


async def test_a_lobby_with_a_set_time_outlasts_any_number_of_deletions(live):
    stub = live.stub
    lobby = await stub.say(1, f"!poker tournament at {stub.now() + timedelta(hours=3):%H:%M}")
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    await live.settle()
    while lobbies := with_button(stub, "Join"):
        await stub.delete(lobbies[0])
        await stub.say(9, "!poker woooo ggegg")  # Answered once the deletion has been heard.
        await live.wait(minutes=20)
    assert "**2 players:**" in (await stub.say(2, "!poker tournament")).text
