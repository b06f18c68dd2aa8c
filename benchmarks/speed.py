"""Throughput, latency and the cost of ordinary chat, in turns with a bare discord.py bot."""

import asyncio
from statistics import median
from time import perf_counter

from benchmarks.report import Report
from benchmarks.stage import BARE, Stage, stage

TURNS, COMMANDS, MESSAGES = 9, 4_000, 10_000
UNITS = (
    "commands a second",
    "µs of CPU a command",
    "ms median latency",
    "µs of CPU a chat message",
)


async def turn(on: Stage) -> tuple[float, ...]:
    start, cpu = perf_counter(), on.cpu_seconds()
    await on.judge(COMMANDS, at_once=32)
    throughput = COMMANDS / (perf_counter() - start)
    await asyncio.sleep(1.5)  # The last batch of words is written, and counted.
    command_cpu = (on.cpu_seconds() - cpu) / COMMANDS * 1e6
    latency = median(await on.judge(1_000, at_once=1)) * 1000
    await asyncio.sleep(1.5)
    cpu = on.cpu_seconds()
    await on.chat(MESSAGES)
    return throughput, command_cpu, latency, (on.cpu_seconds() - cpu) / MESSAGES * 1e6


async def main() -> None:
    async with stage() as ours, stage(program=BARE) as bare:
        await ours.judge(500, 32)
        await bare.judge(500, 32)
        turns = [(await turn(ours), await turn(bare)) for _ in range(TURNS)]
    ratios = []
    for index, unit in enumerate(UNITS):
        figures = [median(each[side][index] for each in turns) for side in (0, 1)]
        each_turn = sorted(one[index] / other[index] for one, other in turns)
        ratios.append(median(each_turn))
        spread = f"ratio {ratios[-1]:.2f}, from {each_turn[0]:.2f} to {each_turn[-1]:.2f}"
        print(f"{unit}: {figures[0]:,.2f}, bare {figures[1]:,.2f} ({spread})")
    report = Report()
    report.at_least("throughput", ratios[0], 0.85, "×")
    report.at_most("median latency", ratios[2], 1.3, "×")
    report.at_most("ordinary chat", ratios[3], 1.1, "×")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
