"""Places where Discord allows less than it seems to. Over real sockets."""

import asyncio
import threading
from time import perf_counter
from unittest.mock import AsyncMock

import pytest

from bot.gateway import answering, heartbeat, render_queue
from bot.gateway.internals import ShardSocket
from tests.racks import rack_in
from tests.stub import payloads
from tests.stub.duels import reveals
from tests.stub.live import live_bot
from tests.stub.rest import respond
from tests.stub.server import CHANNEL, DM, SERVER

SEND_MESSAGES = 1 << 11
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


@pytest.mark.parametrize("place", ["locked thread", "voice chat"])
async def test_where_it_lacks_what_the_place_needs_a_round_runs_through_buttons(live, stub, place):
    if place == "locked thread":
        event, channel = "THREAD_CREATE", payloads.thread(THREAD, locked=True)
    else:
        voice = {"type": 2, "guild_id": str(SERVER), "bitrate": 64_000, "user_limit": 0}
        event, channel = "CHANNEL_CREATE", payloads.channel(THREAD) | voice
    stub.threads[THREAD] = channel
    await stub.gateway.dispatch(event, channel, SERVER)
    assert "press Play to see it" in (await duel_in(stub, THREAD)).text
    assert "I can't post here" in (await stub.slash(1, "holdem", THREAD)).text
    assert "can't post" in (await stub.say(1, f"!poker settings recap <#{THREAD}>")).text
    await stub.write(1, "!poker woooo ggegg", THREAD)
    await stub.say(1, "!poker apple happy")
    await live.settle()
    assert (len(reveals(stub)), stub.rest.attempts[THREAD]) == (1, 0)


async def test_a_closed_dm_is_explained_and_then_played_through_buttons(live, stub):
    closed = {"message": "Cannot send messages to this user", "code": 50007}
    stub.rest.refusals["POST", f"/{DM}/messages"] = [respond(closed, 403) for _ in range(9)]
    stub.rest.refusals["POST", "/users/@me/channels"] = [respond(closed, 403) for _ in range(9)]
    lobby = await stub.slash(1, "holdem", DM)
    await stub.press(1, lobby.buttons["Start"], DM, lobby)
    await live.wait(seconds=15)
    assert len(stub.containing("doesn't let me post here")) == 1
    assert "your DMs are closed to me" in (await stub.slash(1, "holdem", DM)).text

    tried = stub.rest.count("POST", f"/{DM}/messages")
    enter = (await stub.slash(1, "solo", DM)).buttons["Enter word"]
    await stub.submit(1, enter.replace("enter", "word"), "peeps", DM)
    await live.settle()
    assert stub.containing("**player1** · PEEPS")
    assert stub.rest.count("POST", f"/{DM}/messages") == tried
    await live.wait(minutes=31)
    assert "Start" in (await stub.slash(1, "holdem", DM)).buttons


async def test_many_jobs_asking_at_once_share_heartbeats_and_keep_their_pace(live, monkeypatch):
    beats, beat = [], ShardSocket.beat
    monkeypatch.setattr(heartbeat, "INTERVAL_SECONDS", 0.05)
    monkeypatch.setattr(
        ShardSocket, "beat", lambda socket: beats.append(perf_counter()) or beat(socket)
    )
    proofs = await asyncio.gather(*(live.bot._gateway.has_heard_all(0) for _ in range(20)))
    assert (proofs, len(beats)) == ([True] * 20, 2)
    assert beats[1] - beats[0] > 0.04


@pytest.mark.parametrize("lacking", [payloads.USE_EXTERNAL_APPS, SEND_MESSAGES])
async def test_where_answers_are_forced_private_only_what_needs_others_is_refused(
    live, stub, lacking
):
    stub.permissions &= ~lacking
    for game in ("duel", "table"):
        assert "Send Messages and Use External Apps" in (await stub.slash(1, game, ELSEWHERE)).text
        assert "Play" in (await stub.slash(1, game)).buttons
    assert "Enter word" in (await stub.slash(1, "solo", ELSEWHERE)).buttons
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
    released, draw = threading.Event(), render_queue.png_of
    monkeypatch.setattr(render_queue, "png_of", lambda scene: released.wait(30) and draw(scene))
    monkeypatch.setattr(render_queue, "_SLOTS", threading.BoundedSemaphore(2))
    monkeypatch.setattr(answering, "TIMEOUT_SECONDS", 0.05)
    cuts = asyncio.gather(*(stub.slash(n, "cut", CHANNEL, names="Ann Ben") for n in range(1, 6)))
    await stub.until(lambda: len(stub.rest.callbacks) == 5)
    released.set()
    assert all("wins the cut" in each.text for each in await cuts)
    assert sum(bool(each.file) for each in await cuts) == 2


NO_SENDING = {"id": str(SERVER), "type": 0, "allow": "0", "deny": str(SEND_MESSAGES)}
MUTINGS = {
    "CHANNEL_UPDATE": payloads.channel(CHANNEL) | {"permission_overwrites": [NO_SENDING]},
    "GUILD_ROLE_UPDATE": {"role": {"id": str(SERVER), "name": "@everyone", "permissions": "0"}},
    "GUILD_MEMBER_UPDATE": payloads.member(
        user=payloads.user(payloads.BOT_ID),
        communication_disabled_until="2999-01-01T00:00:00+00:00",
    ),
}


@pytest.mark.parametrize("event", MUTINGS)
async def test_once_muted_in_a_channel_that_it_has_answered_in_it_stops_trying(live, stub, event):
    await stub.say(1, "!poker upper")
    await stub.gateway.dispatch(event, MUTINGS[event] | {"guild_id": str(SERVER)}, SERVER)
    await stub.write(1, "!poker upper")
    await stub.write(1, "!poker upper")
    await stub.say(1, "!poker upper", payloads.channel_id(payloads.server_id(1)))
    await live.settle()
    assert stub.rest.attempts[CHANNEL] == 1


async def test_commands_that_arrive_in_one_burst_do_not_overfill_the_queue(live, stub, monkeypatch):
    monkeypatch.setattr("bot.gateway.send_queue.LONGEST_QUEUE", 5)
    for person in range(20):
        await stub.write(10 + person, "!poker woooo ggegg")
    await stub.say(1, "!poker upper", CHANNEL + 1)
    await live.settle()
    assert stub.rest.attempts[CHANNEL] == 5
