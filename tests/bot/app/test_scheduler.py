"""Due work is done on time, each item on its own. Over real sockets."""

import asyncio
from datetime import timedelta
from itertools import pairwise

import pytest
from sqlalchemy import event, func, select, update

from bot.features.judge.store import word_scores
from bot.features.rounds.rules.duel import Duel
from bot.messaging.people import Person, Place
from bot.play.match import Match
from bot.play.tables import matches
from tests.matches import STORE
from tests.stub.live import live_bot
from tests.stub.server import CHANNEL, SERVER


def count(live, table, *conditions):
    query = select(func.count()).select_from(table).where(*conditions)
    return live.database.read(lambda connection: connection.scalar(query))


async def test_it_wakes_for_a_deadline_by_itself_and_asks_nothing_until_then(live, stub):
    await live.duel_in_play()
    await live.wait(seconds=15)
    queries = []
    for engine in (live.database.reader, live.database.writer):
        event.listen(engine, "begin", queries.append)
    for _ in range(16):
        await live.wait(seconds=10)
    assert queries == []
    live.skip(seconds=6.9)
    await stub.until(lambda: stub.containing("it is the only word"))


async def test_a_hung_reveal_delays_no_other_channel_and_not_the_word_board(live, stub):
    await live.duel_in_play()
    await live.wait(seconds=5)
    await live.duel_in_play(3, 4, CHANNEL + 1)
    released = asyncio.Event()
    stub.rest.faults = [released.wait]
    live.skip(seconds=178)
    await stub.until(lambda: not stub.rest.faults)

    await stub.say(5, "!poker mamma apple", CHANNEL + 2)
    live.skip(seconds=5)
    (reveal,) = await stub.until(lambda: stub.containing("it is the only word"))
    assert reveal.channel_id == CHANNEL + 1
    assert await count(live, word_scores) == 1
    released.set()
    await live.settle()
    assert len(stub.containing("it is the only word")) == 2


@pytest.mark.logs_errors
@pytest.mark.parametrize("damage", [{"details": "{"}, {"game": "chess"}, {"state": "open?"}])
async def test_an_unreadable_row_stops_no_other_and_is_tried_again(live, stub, caplog, damage):
    forms = [await live.duel_in_play(2 * n + 1, 2 * n + 2) for n in range(3)]
    middle = update(matches).filter_by(id=int(forms[1].split(":")[1]))
    whole = await live.database.read(lambda c: c.execute(select(*matches.c[tuple(damage)])).first())
    await live.database.write(lambda connection: connection.execute(middle.values(damage)))
    for _ in range(3):
        await live.wait(seconds=183)
    assert len(stub.containing("it is the only word")) == 2
    assert caplog.text.count("The job 'deadlines' failed on") == 1

    await live.database.write(lambda connection: connection.execute(middle.values(whole._asdict())))
    await live.wait(minutes=10)
    assert len(stub.containing("it is the only word")) == 3


async def test_a_live_clock_goes_ahead_of_a_backlog(live, stub, rack):
    def overdue(connection):
        long_ago = stub.now() - timedelta(days=2)
        for n in range(150):
            game = Duel.offered(rack, [Person(1000 + n, "absent")], long_ago)
            STORE.save(
                connection, Match(n + 1, Place(CHANNEL + 1, SERVER), "en", game), None, long_ago
            )

    await live.duel_in_play()
    await live.database.write(overdue)
    live.skip(seconds=183)
    await stub.until(lambda: stub.containing("it is the only word"))
    assert await count(live, matches, matches.c.state == "open") > 50


async def test_it_finds_what_another_copy_stored_and_left(live, stub, rack):
    game = Duel.offered(rack, [Person(1, "absent")], stub.now() - timedelta(days=1))
    await live.database.write(
        STORE.save, Match(1, Place(CHANNEL, SERVER), "en", game), None, stub.now()
    )
    await live.wait(minutes=31)
    assert await count(live, matches, matches.c.state == "void") == 1


async def test_an_idle_bot_leaves_the_database_alone_for_half_an_hour_at_a_time(live, stub):
    await stub.say(1, "!poker mamma apple")  # So that one job has last run later than the rest.
    await live.wait(minutes=7)
    minute, busy = 0, set()
    for engine in (live.database.reader, live.database.writer):
        event.listen(engine, "begin", lambda _: busy.add(minute))
    for minute in range(100):
        if minute == 40:
            await stub.gateway.drop()
            await stub.until(lambda: stub.gateway.resumes)
            await stub.say(1, "!poker upper")
        await live.wait(minutes=1)
        assert await live.database.answers()  # What /healthz asks.
    assert [later - sooner for sooner, later in pairwise(sorted(busy))] == [31, 31]


async def test_soon_after_connecting_it_finds_what_the_old_copy_was_storing(
    stub, monkeypatch, rack
):
    async with live_bot(stub, monkeypatch, None) as live:
        await live.settle()
        game = Duel.offered(rack, [Person(1, "absent")], stub.now() - timedelta(days=1))
        await live.database.write(
            STORE.save, Match(1, Place(CHANNEL, SERVER), "en", game), None, stub.now()
        )
        await live.wait(seconds=16)
        assert await count(live, matches, matches.c.state == "void") == 1
