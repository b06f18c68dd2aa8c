"""`forget` and `reset` at a million rounds, while people in another server play on."""

import asyncio
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import func, select

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from benchmarks.storage import REGULAR, fill
from bot.database import erasures
from bot.database.transactions import Database, open_database
from bot.play.tables import matches
from tests.databases import url_of
from tests.stub.duels import open_duel, play
from tests.stub.server import SERVER

ROUNDS = 1_000_000
MANAGE_SERVER = 1 << 5

_people = count(10**6, 2)


async def erase(name: str, button: str, on: Stage, database: Database, report: Report) -> None:
    stub, start, waits = on.stub, perf_counter(), []

    async def timed(action):
        asked = perf_counter()
        answer = await action
        waits.append(1000 * (perf_counter() - asked))
        return answer

    done = await stub.press(REGULAR, f"{button}:{REGULAR}")
    assert "erased" in done.text or "empty" in done.text
    report.at_most(f"{name}: hidden and answered", 1000 * (perf_counter() - start), 1000, " ms")
    assert "Rated" not in (await stub.say(REGULAR, "!poker stats")).text
    while await database.read(erasures.first):
        host, channel = next(_people), on.channel(1)
        play_id = await timed(open_duel(stub, host, host + 1, channel))
        for player in (host, host + 1):
            assert (
                "locked in" in (await timed(play(stub, player, play_id, Random(1), channel))).text
            )
        await asyncio.sleep(0.2)
    label = f"{name}: slowest of {len(waits)} turns elsewhere, over {perf_counter() - start:.0f} s"
    report.at_most(label, max(waits), 1000, " ms")


async def main() -> None:
    report = Report()
    with TemporaryDirectory() as folder:
        async with open_database(path := Path(folder, "bot.db")) as database:
            await database.write_at_length(fill, ROUNDS)
            async with stage(DATABASE_URL=url_of(path)) as on:
                on.stub.permissions |= MANAGE_SERVER
                await erase("forget", "forget-now", on, database, report)
                await erase("reset", "reset-now", on, database, report)
            left = select(func.count()).where(matches.c.server_id == SERVER)
            assert await database.read(lambda connection: connection.scalar(left)) == 0
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
