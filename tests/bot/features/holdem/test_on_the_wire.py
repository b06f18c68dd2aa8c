"""Repeats, races and faults, which need the stub's sockets."""

import asyncio

import pytest

from tests.stub import payloads

pytestmark = pytest.mark.usefixtures("dealt")


async def started(live, hands=2):
    stub = live.stub
    lobby = await stub.say(1, f"!poker holdem {hands}")
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    await stub.press(1, lobby.buttons["Start"], on=lobby)
    await live.settle()
    return next(iter(stub.containing("Hand 1 of")), None)


async def showdown_held_up(live, monkeypatch, hands, failures):
    monkeypatch.setattr("bot.gateway.sending.RETRY_SECONDS", ())
    stub, table = live.stub, await started(live, hands)
    for player, label in ((1, "All in 1,000"), (2, "Call 950")):
        await stub.press(player, table.buttons[label], on=table)
    show_anyway = table.buttons["Show"] + ":sure"
    await stub.press(1, show_anyway, on=table)
    await live.settle()
    stub.rest.faults = [None, *[503] * failures]
    await stub.press(2, show_anyway, on=table)
    await live.settle()


async def test_a_double_press_and_a_repeated_event_bet_once(live):
    stub, table = live.stub, await started(live)
    bet = table.buttons["Min 100"]
    answers = await asyncio.gather(*(stub.press(1, bet, on=table) for _ in range(2)))
    assert sorted(answer.private for answer in answers) == [False, True]
    await stub.press(2, table.buttons["Min 150"], on=table)
    await stub.repeat(stub.last_interaction)
    assert "Pot: **250**" in table.text


async def test_a_bet_that_was_sent_in_time_beats_the_clock(live):
    stub, table = live.stub, await started(live)
    (session,) = stub.gateway.sessions
    await live.wait(seconds=44)
    session.stalled = []
    pressing = asyncio.create_task(stub.press(1, table.buttons["Min 100"], on=table))
    await asyncio.sleep(0)
    live.skip(seconds=5)
    await session.unstall()
    await pressing
    await live.settle()
    assert "player1 raises to 100" in table.text


async def test_when_a_bets_answer_is_lost_the_table_is_edited_instead(live):
    stub, table = live.stub, await started(live)
    stub.rest.faults = [404]
    pressing = asyncio.create_task(stub.press(1, table.buttons["Min 100"], on=table))
    await stub.until(lambda: "raises to 100" in table.text)
    pressing.cancel()
    assert "Call 50" in table.buttons


async def test_no_clock_runs_out_on_a_hand_that_nobody_could_see(live, monkeypatch):
    monkeypatch.setattr("bot.gateway.sending.RETRY_SECONDS", ())
    stub = live.stub
    stub.rest.faults = [None, None, None, *[503] * 99]
    assert await started(live) is None
    for _ in range(5):
        await live.wait(seconds=20)
    stub.rest.faults.clear()
    await live.wait(seconds=60)
    (table,) = stub.containing("**Hand")
    assert "▸ **player1**" in table.text


async def test_the_next_hand_waits_for_a_showdown_that_is_held_up(live, monkeypatch):
    await showdown_held_up(live, monkeypatch, hands=2, failures=2)
    for _ in range(8):
        await live.wait(seconds=5)
    assert [post.text[:8] for post in live.stub.posts.values()][-2:] == ["Tie: nob", "**Hand 2"]


@pytest.mark.parametrize("minutes", [2, 20])
async def test_the_podium_waits_for_the_last_showdown_however_long(live, monkeypatch, minutes):
    await showdown_held_up(live, monkeypatch, hands=1, failures=99)
    await live.wait(minutes=minutes)
    live.stub.rest.faults.clear()
    for seconds in (600, 10):
        await live.wait(seconds=seconds)
    table, showdown, podium = list(live.stub.posts.values())[-3:]
    assert "Hand 1 of 1" in table.text  # Nobody was called back to a game that is over.
    assert "Pot: 2,000, split" in showdown.text
    assert "After 1 hand" in podium.text


async def test_where_the_bot_cannot_post_it_says_why(live):
    answer = await live.stub.slash(1, "holdem", payloads.channel_id(payloads.server_id(7)))
    assert "I can't post here" in answer.text


@pytest.mark.parametrize("first", ["Start", "Leave"])
async def test_leave_and_start_at_once_rate_nobody(live, first):
    stub = live.stub
    lobby = await stub.say(1, "!poker holdem")
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    presses = {
        label: stub.press(player, lobby.buttons[label], on=lobby)
        for player, label in ((1, "Start"), (2, "Leave"))
    }
    await asyncio.gather(presses.pop(first), *presses.values())
    for _ in range(4):
        await live.wait(seconds=50)
    assert stub.containing("so it is called off") or stub.containing("It takes two")
    assert "This board is empty" in (await stub.say(1, "!poker top holdem")).text
