"""Throughput, latency and the cost of ordinary chat, in turns with a bare discord.py bot.

An argument names the servers' language.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from statistics import median, quantiles
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import BARE, Stage, stage

TURNS = 21
"""Many short turns, swapping who goes first, because a shared machine's speed drifts."""


async def commands_a_second(on: Stage) -> float:
    start = perf_counter()
    await on.judge(3_000, at_once=32)  # Long enough to take in a batch of leaderboard writes.
    return 3_000 / (perf_counter() - start)


async def latency_ms(on: Stage) -> float:
    return median(await on.judge(400, at_once=1)) * 1000


async def cpu_microseconds_a_chat_line(on: Stage) -> float:
    start = on.cpu_seconds()
    await on.chat(3_000)
    return (on.cpu_seconds() - start) / 3_000 * 1e6


async def ratio(measure: Callable[[Stage], Awaitable[float]], ours: Stage, bare: Stage) -> float:
    figures: dict[int, list[float]] = {id(ours): [], id(bare): []}
    for turn in range(TURNS):
        for side in (ours, bare) if turn % 2 else (bare, ours):
            figures[id(side)].append(await measure(side))
    mine, theirs = figures.values()
    low, middle, high = quantiles([one / other for one, other in zip(mine, theirs, strict=True)])
    print(
        f"{measure.__name__}: {median(mine):,.2f}, peer {median(theirs):,.2f} "
        f"(half of the turns from {low:.2f}× to {high:.2f}×)"
    )
    return middle


async def main(language: str = "en") -> None:
    report = Report()
    async with stage() as ours, stage(program=BARE) as bare:
        await ours.speak(language)
        bare.language = language
        report.at_least("throughput", await ratio(commands_a_second, ours, bare), 0.85, "×")
        report.at_most("median latency", await ratio(latency_ms, ours, bare), 1.3, "×")
        report.at_most("chat", await ratio(cpu_microseconds_a_chat_line, ours, bare), 0.5, "×")
    report.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
