"""50 moves a second with 1,000 rounds open, and 200 people flooding a rate-limited channel."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext
from itertools import product
from random import Random
from statistics import quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import Stage, stage
from tests.databases import POSTGRES, scratch_postgres
from tests.stub.duels import a_word_from, open_duel, reveals

OPEN, PLAYED, MOVES_A_SECOND = 1_000, 500, 50


def steady(duel: int, move: int) -> int:
    """Return a move's place in the schedule, when every fourth move ends a round."""
    return 4 * duel + 41 * move


def in_waves(duel: int, move: int) -> int:
    """The same rate, but 25 rounds keep step and so end within half a second."""
    return duel // 25 * 100 + duel % 25 + 25 * move


async def moves(on: Stage, slot_of: Callable[[int, int], int]) -> list[float]:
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
        play_id, form_id = offers[number], offers[number].replace("play", "word")
        for step, player in zip((0, 2), players, strict=True):
            rack = await move(slot_of(number, step), stub.press, player, play_id, channel)
            word = a_word_from(rack, random)
            done = await move(
                slot_of(number, step + 1), stub.submit, player, form_id, word, channel
            )
            assert "locked in" in done.text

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
    for name, pattern in product(
        ("SQLite", "PostgreSQL") if POSTGRES else ("SQLite",), (steady, in_waves)
    ):
        with scratch_postgres() if name == "PostgreSQL" else nullcontext("") as url:
            async with stage(DATABASE_URL=url) as on:
                cuts = quantiles(await moves(on, pattern), n=100)
        label = f"{name}, {pattern.__name__}: 99% of moves (median {cuts[49]:.0f} ms)"
        report.at_most(label, cuts[98], 250, " ms")
    async with stage() as on:
        await flood(on, report)
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
