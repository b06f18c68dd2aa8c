"""50 moves a second with 1,000 rounds open, and 200 people flooding a rate-limited channel."""

import asyncio
from contextlib import ExitStack
from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from tests.databases import POSTGRES, scratch_postgres
from tests.stub.endurance import a_word_from, open_duel, reveals

OPEN, PLAYED, MOVES_A_SECOND = 1_000, 500, 50


async def moves(on: Stage) -> list[float]:
    """Play duels to their reveals, four moves each, and return how long each move waited."""
    stub, random, waits = on.stub, Random(1), []
    duels = [(2 * n + 1000, 2 * n + 1001, on.channel(n)) for n in range(OPEN + PLAYED)]
    offers = [await open_duel(stub, *duel) for duel in duels]
    start = perf_counter()

    async def move(slot: int, action, *arguments):
        # Timed from when the move was due, so that a stall cannot hide by slowing the players.
        due = start + slot / MOVES_A_SECOND
        await asyncio.sleep(due - perf_counter())
        reply = await action(*arguments)
        waits.append((perf_counter() - due) * 1000)
        return reply

    async def duel(number: int) -> None:
        *players, channel = duels[number]
        slot, play_id = number // 25 * 100 + number % 25, offers[number]
        for player in players:
            word = a_word_from(await move(slot, stub.press, player, play_id, channel), random)
            form_id = play_id.replace("play", "word")
            assert (
                "locked in"
                in (await move(slot + 25, stub.submit, player, form_id, word, channel)).text
            )
            slot += 50

    await asyncio.gather(*map(duel, range(PLAYED)))
    await stub.until(lambda: len(reveals(stub)) == PLAYED)
    return waits


async def flood(on: Stage, report: Report) -> None:
    stub, flooded = on.stub, on.channel(0)
    stub.rest.limits[flooded] = (5, 5)
    for person in range(200):
        await stub.write(person + 1000, "!poker woooo ggegg", flooded)
    waits = []
    for person in range(25):
        await asyncio.sleep(1)
        start = perf_counter()
        await stub.say(person + 2000, "!poker upper", on.channel(1))
        waits.append((perf_counter() - start) * 1000)
    report.at_most("flood: replies sent to 200 commands", len(stub.containing("GGEGG")), 20)
    report.at_most("flood: slowest reply in another channel", max(waits), 50, " ms")


async def main() -> None:
    report = Report()
    with ExitStack() as stack:
        databases = {"SQLite": {}}
        if POSTGRES:
            databases["PostgreSQL"] = {"DATABASE_URL": stack.enter_context(scratch_postgres())}
        for name, settings in databases.items():
            async with stage(**settings) as on:
                cuts = quantiles(await moves(on), n=100)
            report.at_most(f"{name}: 99% of moves (median {cuts[49]:.0f} ms)", cuts[98], 250, " ms")
    async with stage() as on:
        await flood(on, report)
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
