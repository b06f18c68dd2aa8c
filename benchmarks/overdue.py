"""A thousand rated tables that fell due while the bot was down, and one clock that is live."""

import asyncio
from contextlib import nullcontext
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import Connection, func, select

from benchmarks.report import Report
from bot.database.transactions import open_database
from bot.features.rounds.rules.table import Table
from bot.messaging.people import Person, Place
from bot.play.match import Match
from bot.play.tables import matches
from tests.databases import POSTGRES, scratch_postgres, url_of
from tests.matches import STORE
from tests.racks import KNOWN
from tests.stub import payloads
from tests.stub.process import Processes
from tests.stub.rest import Post
from tests.stub.server import StubDiscord

OVERDUE = 1_000
LIVE_AFTER = timedelta(seconds=3)
"""From the launch, so that it falls due in the thick of the backlog."""

_OPEN = select(func.count()).where(matches.c.due_at.is_not(None), matches.c.id <= OVERDUE)


def add_table(connection: Connection, stub: StubDiscord, number: int, closes_at: datetime) -> None:
    server = stub.servers[number % len(stub.servers)]
    place = Place(payloads.channel_id(server, number % stub.channels), server)
    people, opened = (
        [Person(1000 + 2 * number + n, "someone") for n in (0, 1)],
        closes_at - Table.seating,
    )
    table = Table.offered(KNOWN, people[:1], opened)
    for person, word in zip(people, ("apple", "least"), strict=True):
        table = table.take_seat(person, opened).play(person.id, word, opened)
    stub.posts[number] = Post(number, place.channel_id, {})
    STORE.save(connection, Match(number, place, "en", table, message_id=number), None, opened)


async def measure(name: str, location: Path | str, folder: str, report: Report) -> None:
    async with (
        StubDiscord(servers=10, channels=7) as stub,
        Processes(stub, folder, DATABASE_URL=url_of(location)) as bots,
        open_database(location) as database,
    ):
        long_ago = stub.now() - timedelta(hours=1)
        await database.write_at_length(
            lambda connection: [
                add_table(connection, stub, n + 1, long_ago) for n in range(OVERDUE)
            ]
        )
        live_at = stub.now() + LIVE_AFTER
        await database.write(add_table, stub, OVERDUE + 1, live_at)

        async def live_delay() -> tuple[float, int]:
            rematch = {"Rematch": f"rematch:{OVERDUE + 1}"}
            await stub.until(lambda: any(p.buttons == rematch for p in stub.posts.values()))
            delay = (stub.now() - live_at).total_seconds()
            return delay, await database.read(lambda connection: connection.scalar(_OPEN))

        await bots.start()
        start, live, waits = perf_counter(), asyncio.create_task(live_delay()), []
        while await database.read(lambda connection: connection.scalar(_OPEN)):
            asked = perf_counter()
            await stub.slash(len(waits) + 1, "table")
            waits.append(perf_counter() - asked)
            await asyncio.sleep(0.2)
        report.at_most(f"{name}: settling {OVERDUE:,}", perf_counter() - start, 10, " s")
        delay, left = await live
        report.at_most(f"{name}: a live reveal, with {left} still overdue", delay, 2, " s")
        report.at_most(f"{name}: slowest new table meanwhile", max(waits) * 1000, 250, " ms")


async def main() -> None:
    report = Report()
    for name in ("SQLite", "PostgreSQL") if POSTGRES else ("SQLite",):
        with (
            TemporaryDirectory() as folder,
            scratch_postgres()
            if name == "PostgreSQL"
            else nullcontext(Path(folder, "bot.db")) as at,
        ):
            await measure(name, at, folder, report)
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
