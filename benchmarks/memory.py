"""Resident memory: when ready, in 2,500 servers, and as commands from different people add up."""

import asyncio
from random import Random

from benchmarks.report import Report
from benchmarks.stage import stage
from tests.stub.duels import open_duel, play, reveals


async def main() -> None:
    report = Report()
    async with stage() as on:
        report.at_most("when ready", on.megabytes(), 90, " MB")
        await on.judge(10_000, at_once=32)
        early = on.megabytes()
        await on.judge(90_000, at_once=32)
        name = f"growth from {early:.0f} MB at 10,000 commands to 100,000"
        report.at_most(name, on.megabytes() / early, 1.05, "×")
    async with stage(servers=2_500, channels=30, roles=20) as on:
        await on.judge(100, at_once=10)
        report.at_most("2,500 servers", on.megabytes(), 200, " MB")
        play_id = await open_duel(on.stub, 1, 2)
        for player in (1, 2):
            await play(on.stub, player, play_id, Random(1))
        await on.stub.until(lambda: reveals(on.stub))
        report.at_most("2,500 servers, after a reveal", on.megabytes(), 200, " MB")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
