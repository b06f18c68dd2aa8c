"""Many costly commands at once: cuts with pictures, wild showdowns, and exports."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from benchmarks.storage import REGULAR, fill
from bot.database.transactions import open_database
from tests.databases import url_of

NAMES = ", ".join(f"Player number {number}" for number in range(20))
SHOWDOWN = "cards {} on 2s 2h 3s 3h 9c wild 2 3".format(
    " vs ".join(f"{rank}s {rank}h" for rank in "AKQJT87654")
)


async def cuts(on: Stage, report: Report) -> None:
    rest, start = on.stub.rest, perf_counter()
    asking = asyncio.gather(
        *(on.stub.slash(1000 + n, "cut", on.channel(n), names=NAMES) for n in range(200))
    )
    await on.stub.until(lambda: len(rest.callbacks) == 200)
    report.at_most("200 cuts: the last acknowledged", perf_counter() - start, 3, " s")
    answers = await asking
    assert all("wins the cut" in each.text for each in answers)
    print(f"     {sum(bool(each.file) for each in answers)} of them had a picture")


async def showdowns(on: Stage, report: Report) -> None:
    asking = asyncio.gather(
        *(on.stub.say(2000 + n, f"!poker {SHOWDOWN}", on.channel(1 + n % 30)) for n in range(100))
    )
    waits = []
    while not asking.done():
        waits += await on.judge(1, at_once=1)
    assert all("five" in each.text for each in await asking)
    report.at_most("100 wild showdowns: slowest `!poker a b`", 1000 * max(waits), 50, " ms")


async def exports(report: Report) -> None:
    with TemporaryDirectory() as folder:
        async with open_database(path := Path(folder, "bot.db")) as database:
            await database.write_at_length(fill, 10_000, 1)
        async with stage(DATABASE_URL=url_of(path)) as on:
            on.stub.rest.requests.clear()
            for _ in range(4):
                files = await asyncio.gather(*(on.stub.slash(REGULAR, "export") for _ in range(10)))
                assert all(each.file for each in files)
                on.stub.posts.clear()
                await asyncio.sleep(10)  # The throttle's window.
            report.at_most("40 exports of 10,000 rounds: peak", on.megabytes("VmHWM"), 200, " MB")


async def main() -> None:
    report = Report()
    for burst in (cuts, showdowns):
        async with stage() as on:
            await on.stub.slash(1, "deal")  # Which loads Pillow.
            await burst(on, report)
    await exports(report)
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
