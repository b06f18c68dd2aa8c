"""Nobody loses a game to an outage, and nobody gains rated time from one. Over real sockets."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.database import transactions
from bot.database.errors import StorageError
from bot.features.rounds.rules.round import Round
from bot.gateway import answering, heartbeat
from tests.databases import rename
from tests.stub import payloads
from tests.stub.live import live_bot
from tests.stub.relay import relayed

AWAY = payloads.channel_id(payloads.server_id(1))
RATED, FRIENDLY = "(+105)", "A friendly: I was offline"


def reveal_in(stub, channel=None):
    found = [each for each in stub.containing("Rack: ") if channel in (None, each.channel_id)]
    return found[0].text if found else ""


async def resume(live, session):
    resumed = asyncio.ensure_future(live.bot.wait_for("shard_resumed"))
    await session.socket.close(code=4000)
    await resumed
    await live.settle()


async def test_a_resume_just_before_the_deadline_stops_no_clock(live, stub):
    form = await live.duel_in_play()
    await live.wait(seconds=170)
    await resume(live, stub.gateway.sessions[0])
    await live.wait(seconds=13)
    assert "**LEAST** wins: it is the only word." in reveal_in(stub)
    await live.wait(hours=20)
    assert "minutes are up" in (await stub.submit(2, form, "peeps")).text


@pytest.mark.parametrize(
    ("late", "verdict"), [({"seconds": 100}, RATED), ({"hours": 20}, FRIENDLY)]
)
async def test_a_long_silence_forgives_its_own_shard_and_buys_two_rated_minutes(
    stub, monkeypatch, tmp_path, rack, late, verdict
):
    monkeypatch.setattr(heartbeat, "LONG_SILENCE_SECONDS", 0)
    async with live_bot(stub, monkeypatch, tmp_path / "bot.db", shards=2) as live:
        form = await live.duel_in_play()
        await live.duel_in_play(3, 4, AWAY)
        await live.wait(seconds=170)
        await resume(live, stub.gateway.sessions[0])
        await live.wait(seconds=13)
        assert RATED in reveal_in(stub, AWAY)
        assert stub.containing("Press Play again: player2")

        await live.wait(**late)
        await stub.submit(2, form, "peeps")
        await live.settle()
    (reveal,) = stub.containing("**PEEPS** wins")
    assert verdict in reveal.text


async def test_a_storage_error_forgives_only_the_player_who_met_it(live, stub):
    form = await live.duel_in_play()
    await live.duel_in_play(3, 4, AWAY)
    await live.wait(seconds=175)
    await live.database.write(rename("matches", "mislaid"))
    assert "couldn't confirm" in (await stub.submit(2, form, "peeps")).text
    assert "couldn't confirm" in (await stub.say(4, "!poker duel", AWAY)).text
    await live.database.write(rename("mislaid", "matches"))
    await live.wait(seconds=30)
    assert "**player4** · no word in time · 895" in reveal_in(stub, AWAY)
    assert "locked in" in (await stub.submit(2, form, "peeps")).text
    await live.settle()
    assert RATED in stub.containing("**PEEPS** wins")[0].text


async def test_a_failed_look_that_the_player_got_past_long_before_the_deadline_is_no_excuse(
    live, stub
):
    enter = (await live.duel_in_play()).replace("word", "enter")
    await live.database.write(rename("matches", "mislaid"))
    assert "couldn't confirm" in (await stub.press(2, enter)).text
    await live.database.write(rename("mislaid", "matches"))
    await stub.press(2, enter)
    await live.wait(seconds=183)
    assert RATED in reveal_in(stub)


async def stall(live, stub, sent):
    """Stall the gateway for 13 seconds, from 7 before a deadline, with a request stuck in it."""
    await live.wait(seconds=173)
    (session,) = stub.gateway.sessions
    session.stalled = []
    live.skip(seconds=1)
    answer = asyncio.create_task(sent)
    await asyncio.sleep(0)
    await live.wait(seconds=12)
    assert (reveal_in(stub), answer.done()) == ("", False)
    await session.unstall()
    await answer
    await live.wait(seconds=2)


async def test_a_word_held_up_in_a_stalled_gateway_is_timed_by_its_id(live, stub, monkeypatch):
    monkeypatch.setattr(heartbeat, "TIMEOUT_SECONDS", 0.3)
    form = await live.duel_in_play()
    await stall(live, stub, stub.submit(2, form, "peeps"))
    assert reveal_in(stub).startswith("**PEEPS** wins")
    assert RATED in reveal_in(stub)


async def test_a_form_that_a_stall_kept_shut_costs_no_game(live, stub, monkeypatch):
    monkeypatch.setattr(heartbeat, "TIMEOUT_SECONDS", 0.3)
    form = await live.duel_in_play()
    await stall(live, stub, stub.press(2, form.replace("word", "enter")))
    assert "locked in" in (await stub.submit(2, form, "peeps")).text


async def test_a_stall_does_not_spare_a_player_who_sent_nothing(live, stub, monkeypatch):
    monkeypatch.setattr(heartbeat, "TIMEOUT_SECONDS", 0.3)
    await live.duel_in_play()
    await stall(live, stub, stub.say(9, "!poker upper"))
    assert "**player2** · no word in time · 895" in reveal_in(stub)


async def test_when_postgres_hangs_the_player_is_told_it_is_logged_and_the_game_waits(
    stub, monkeypatch, postgres, rack, caplog
):
    async with relayed(postgres) as (url, flowing), live_bot(stub, monkeypatch, url) as live:
        form = await live.duel_in_play()
        await live.wait(seconds=175)
        flowing.clear()
        with monkeypatch.context() as impatient:
            impatient.setattr(transactions, "TIMEOUT_SECONDS", 0.3)
            assert "couldn't confirm" in (await stub.submit(2, form, "peeps")).text
            await live.wait(seconds=30)
        assert "A request met a database failure: no answer in 0.3 seconds" in caplog.text
        assert "The database is failing" in caplog.text

        flowing.set()
        await live.wait(seconds=5)
        assert "The database is back" in caplog.text
        assert reveal_in(stub) == ""
        assert "locked in" in (await stub.submit(2, form, "peeps")).text
        await live.settle()
    assert RATED in reveal_in(stub)


async def test_a_repeat_of_any_earlier_move_changes_nothing(live, stub):
    play = (await stub.say(1, "!poker duel <@2>")).buttons["Play"]
    await stub.press(2, play)
    await live.wait(seconds=100)
    await stub.press(2, play)
    second_press = stub.last_interaction
    await live.wait(seconds=75)
    live.bot.app.runtime.outages.shard_is_back(0)
    await live.wait(seconds=10)
    assert "Your clock is stopped" in (await stub.repeat(second_press)).text

    first = await stub.submit(2, play.replace("play", "word"), "apple")
    assert (await stub.repeat(stub.last_interaction)).text == first.text


async def test_a_machine_whose_clock_is_hours_out_still_gives_three_minutes(
    live, stub, monkeypatch
):
    monkeypatch.setattr(stub, "_ids", iter(range(1 << 60, 1 << 61)))
    form = await live.duel_in_play()
    await live.wait(seconds=170)
    assert "locked in" in (await stub.submit(2, form, "peeps")).text


async def test_no_deadline_is_enforced_while_the_gateway_is_silent(live, stub, monkeypatch):
    monkeypatch.setattr(heartbeat, "TIMEOUT_SECONDS", 0.3)
    await live.duel_in_play()
    stub.gateway.silent = True
    await live.wait(minutes=4)
    await live.wait(seconds=5)
    assert (stub.gateway.unanswered >= 2, reveal_in(stub)) == (True, "")
    stub.gateway.silent = False
    await live.wait(seconds=5)
    assert RATED in reveal_in(stub)


async def test_a_lost_rack_stops_no_clock_once_a_second_press_has_shown_it(live, stub):
    play = (await stub.say(1, "!poker duel <@2>")).buttons["Play"]
    shown = asyncio.Event()

    async def too_late():
        await shown.wait()
        return 404

    stub.rest.faults = [too_late]
    first = asyncio.create_task(stub.press(2, play))
    await stub.until(lambda: not stub.rest.faults)
    live.skip(seconds=1)
    assert "Time is up" in (await stub.press(2, play)).text
    shown.set()
    await live.wait(hours=20)
    first.cancel()
    await stub.submit(2, play.replace("play", "word"), "peeps")
    await stub.press(1, play)
    await stub.submit(1, play.replace("play", "word"), "least")
    await live.settle()
    assert "**player2** · PEEPS · two pair · 1105" not in reveal_in(stub)
    assert "**player1**" in reveal_in(stub)


@pytest.mark.parametrize(("button", "forgiven"), [("play", False), ("enter", True)])
async def test_a_slow_answer_is_an_excuse_only_if_it_kept_the_form_shut(
    live, stub, monkeypatch, button, forgiven
):
    form = await live.duel_in_play()
    monkeypatch.setattr(answering, "_ends_in_time", AsyncMock(return_value=False))
    await stub.press(2, form.replace("word", button))
    await live.wait(seconds=183)
    assert (reveal_in(stub) == "") is forgiven


@pytest.mark.logs_errors
async def test_a_bug_of_ours_costs_no_game(live, stub, monkeypatch):
    form = await live.duel_in_play()
    with monkeypatch.context() as broken:
        broken.setattr(Round, "play", lambda *_: 1 / 0)
        assert "Sorry" in (await stub.submit(2, form, "peeps")).text
    await live.wait(seconds=183)
    assert "locked in" in (await stub.submit(2, form, "peeps")).text


async def test_a_silence_is_dated_from_the_last_thing_heard(live, stub, monkeypatch):
    monkeypatch.setattr(heartbeat, "TIMEOUT_SECONDS", 0.1)
    form = await live.duel_in_play()
    stub.gateway.silent = True
    live.bot.get_shard(0)._parent.ws._keep_alive._last_recv -= 55
    await live.wait(seconds=183)
    stub.gateway.silent = False
    await resume(live, stub.gateway.sessions[0])
    assert "locked in" in (await stub.submit(2, form, "peeps")).text


async def test_a_last_word_that_was_stored_but_not_confirmed_is_still_revealed(
    live, stub, monkeypatch
):
    form, write = await live.duel_in_play(), live.database.write
    await live.wait(seconds=15)

    async def in_doubt(*change):
        await write(*change)
        raise StorageError("no answer")

    with monkeypatch.context() as slow:
        slow.setattr(live.database, "write", in_doubt)
        assert "couldn't confirm" in (await stub.submit(2, form, "peeps")).text
    await live.wait(seconds=11)
    assert RATED in reveal_in(stub)
