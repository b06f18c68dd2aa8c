import asyncio
import signal
from datetime import UTC, datetime
from random import Random

import pytest
from sqlalchemy import select, update

from bot.database.transactions import Database
from bot.features.judge.store import word_wins
from bot.messaging import outbox
from bot.servers.store import table as servers
from tests.sampling import exhaustive
from tests.stub.endurance import Endurance
from tests.stub.server import CHANNEL


@pytest.mark.parametrize("number", [signal.SIGTERM, *exhaustive(signal.SIGINT)])
async def test_a_signal_even_repeated_finishes_the_reply_flushes_and_exits_0(
    stub, bots, tmp_path, number
):
    bot = await bots.start()

    async def signal_in_mid_reply():
        bot.signal(number)
        await bot.logs("Stopping")
        bot.signal(signal.SIGTERM)
        bot.signal(signal.SIGINT)
        return 503  # So that the reply still has to be retried.

    stub.rest.faults = [signal_in_mid_reply]
    assert "wins" in (await stub.say(1, "!poker apple happy")).text
    assert await bot.status() == 0
    assert bot.log.endswith("Stopped\n")
    assert "Traceback" not in bot.log
    async with Database(tmp_path / "data/wordpoker.db") as database:
        wins = await database.read(lambda c: c.execute(select(word_wins.c.word)).all())
    assert wins == [("APPLE",)]


@pytest.mark.exhaustive
@pytest.mark.parametrize("moment", ["importing", "migrating", "logging in"])
async def test_a_signal_during_start_up_exits_0(stub, bots, moment):
    logging_in = asyncio.Event()

    async def hang():
        logging_in.set()
        await asyncio.Event().wait()

    stub.on_login = hang
    bot = await bots.launch(PYTHONPROFILEIMPORTTIME="1")
    if moment == "logging in":
        await logging_in.wait()
    else:
        await bot.logs("dotenv" if moment == "importing" else "sqlalchemy.dialects.sqlite")
    bot.signal(signal.SIGTERM)
    assert await bot.status() == 0
    assert "Traceback" not in bot.log


@pytest.mark.exhaustive
async def test_a_reply_that_never_ends_does_not_keep_the_bot_from_stopping(stub, bots):
    bot = await bots.start()

    async def hang():
        bot.signal(signal.SIGTERM)
        await asyncio.Event().wait()

    stub.rest.faults = [hang]
    await stub.write(1, "!poker apple happy")
    assert await bot.status() == 0


@pytest.mark.exhaustive
async def test_being_killed_loses_nothing_and_repeats_nothing(stub, hosted, location):
    endurance = Endurance(stub, hosted, location, Random(1))
    await endurance.run(kills=3, steps_per_life=16)
    await endurance.check()


@pytest.mark.exhaustive
async def test_a_kill_as_the_recap_is_sent_does_not_skip_it(stub, hosted, location):
    async def bring_forward(column):
        async with Database(location) as database:
            now = (
                update(column.table).where(column.is_not(None)).values({column: datetime.now(UTC)})
            )
            await database.write(lambda connection: connection.execute(now))

    first = await hosted.start()
    await stub.say(1, f"!poker settings recap <#{CHANNEL}>")
    await first.kill()
    await bring_forward(servers.c.recap_due_at)

    async def kill():
        await second.kill()
        return 503

    stub.rest.faults = [kill]
    second = await hosted.launch()
    await second.status()
    assert not stub.containing("A new rack is waiting")
    await bring_forward(outbox.table.c.due_at)
    await hosted.start()
    assert len(await stub.until(lambda: stub.containing("A new rack is waiting"))) == 1
