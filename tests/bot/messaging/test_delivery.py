"""The outbox against a Discord that fails for a while, bans the address, or forgets a nonce."""

import asyncio
from datetime import timedelta
from unittest.mock import AsyncMock

import pytest

from bot.gateway import failures, sending
from bot.messaging import delivery
from bot.play import pings
from tests.stub.rest import cloudflare_limit, respond

PASSING = [(401, 0), (400, 40003), (403, 40004), (403, 40333)]


@pytest.fixture(autouse=True)
def no_quick_retries(monkeypatch):
    monkeypatch.setattr(sending, "RETRY_SECONDS", ())


def next_post_gets(stub, *responses):
    stub.rest.refusals["POST", "/messages"] = list(responses)


@pytest.mark.parametrize(("status", "code"), PASSING)
async def test_a_refusal_that_passes_loses_no_reveal(live, stub, status, code):
    form = await live.duel_in_play()
    next_post_gets(stub, respond({"message": "not now", "code": code}, status))
    await stub.submit(2, form, "peeps")
    await live.settle()
    assert not stub.containing("**PEEPS** wins")
    await live.wait(seconds=11)
    (reveal,) = stub.containing("**PEEPS** wins")
    assert "couldn't post" not in reveal.text


@pytest.mark.parametrize(("status", "code"), PASSING)
@pytest.mark.parametrize(("game", "shown"), [("holdem", "**Hand 1"), ("tournament", "**Rack 1")])
async def test_nor_does_it_end_a_live_game_or_cost_its_players_time(
    live, stub, status, code, game, shown
):
    lobby = await stub.say(1, f"!poker {game}")
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    next_post_gets(stub, respond({"message": "not now", "code": code}, status))
    await stub.press(1, lobby.buttons["Start"], on=lobby)
    await live.wait(seconds=11)
    (message,) = stub.containing(shown)
    deadline = int(message.text.partition("<t:")[2].partition(":")[0])
    assert deadline - stub.now().timestamp() > {"holdem": 40, "tournament": 55}[game]


async def test_nothing_is_sent_during_a_cloudflare_ban(live, stub, monkeypatch):
    monkeypatch.setattr(failures, "ADDRESS_BAN", failures.AddressBan())
    failures.ADDRESS_BAN.clock = lambda: stub.now().timestamp()
    form = await live.duel_in_play()
    next_post_gets(stub, cloudflare_limit(600))
    await stub.submit(2, form, "peeps")
    await live.settle()
    sent = len(stub.rest.requests)
    await stub.write(3, "!poker woooo ggegg")
    for _ in range(9):
        await live.wait(minutes=1)
    assert stub.rest.requests[sent:] == []
    await live.wait(minutes=10)
    assert len(stub.containing("**PEEPS** wins")) == 1


@pytest.mark.parametrize(("may_read", "results"), [(True, 1), (False, 2)])
async def test_a_result_is_looked_for_before_it_is_sent_again_minutes_later(
    live, stub, may_read, results
):
    form = await live.duel_in_play()
    stub.rest.faults = [None, "drop after"]
    await stub.submit(2, form, "peeps")
    await live.settle()
    stub.rest.drops_repeats = False
    if not may_read:
        stub.rest.refusals["GET", "/messages"] = [respond({"message": "Missing Access"}, 403)]
    await live.wait(minutes=20)
    assert len(stub.containing("**PEEPS** wins")) == results


async def test_a_first_attempt_costs_no_look_at_the_channel(live, stub):
    await live.duel_in_play()
    await live.wait(minutes=4)
    assert stub.containing("it is the only word")
    assert stub.rest.count("GET", "/messages") == 0


async def test_each_request_of_a_long_item_waits_its_turn(club, monkeypatch):
    monkeypatch.setattr(pings, "MENTIONS_A_MESSAGE", 1)
    lobby = await club.alice.says("!poker tournament at 12:05")
    for person in (club.bob, club.carol, club.join("dave")):
        await person.presses("Join", lobby)
    monkeypatch.setattr(delivery.Pace, "wait", turns := AsyncMock())
    await club.wait(minutes=4)
    assert (len(club.pings), turns.await_count) == (4, 3)


async def test_turns_are_a_twenty_fifth_of_a_second_apart(monkeypatch):
    monkeypatch.setattr(delivery, "monotonic", lambda: 100.0)
    monkeypatch.setattr(asyncio, "sleep", sleeps := AsyncMock())
    pace = delivery.Pace()
    for _ in range(3):
        await pace.wait()
    assert [call.args[0] for call in sleeps.await_args_list] == pytest.approx([0.04, 0.08, 0.12])


async def test_a_tournament_that_is_called_again_after_a_restart_tells_its_new_time(live, stub):
    starts = stub.now() + timedelta(minutes=10)
    lobby = await stub.say(1, f"!poker tournament at {starts:%H:%M}")
    await stub.press(2, lobby.buttons["Join"], on=lobby)
    await live.settle()
    await live.wait(seconds=9 * 60 - starts.second + 1)
    live.skip(minutes=2)
    live.bot.app.runtime.outages.shard_is_back(0)
    await live.settle()
    first, second = stub.containing("Your tournament starts")
    assert first.text != second.text
    assert second.text.partition("<t:")[2][:10] in lobby.text
