"""Equity: one exact answer beside phevaluator's, and the hardest spots through the real bot."""

import asyncio
from itertools import combinations
from statistics import median
from time import perf_counter

from phevaluator import evaluate_cards

from benchmarks.report import Report
from benchmarks.stage import stage
from scoring.cards import equity

MUST_BE_EXACT = ("AKs vs random", "AsKs vs QhQd", "AA vs KK", "AsAh vs KdKc vs QsJs")
"""The first, which pays for loading, is about the longest count that is attempted."""
HARD_SPOTS = (
    "AsKd vs random",
    "AsKs" + " vs random" * 8,
    "TT+, AKs vs 22-99",
    "22+" + " vs 22+" * 8,
    "AsKs vs random on 2h 7h Jc",
    "22+, A2s+, KTs+ vs 22+, AT+ on 2h 7h Jc",
    "TT+, AKs, AQs vs random on 2h 7h Jc",
    "AsKs vs random vs random on 2h 7h Jc 3s 9d",
    "AAKK vs JsTs9h8h",
    "AsAhKdQd" + " vs random" * 8,
    "AsAhKdQd vs random on 2h 7h Jc 3s 9d",
    "AsKsQsJs vs AhKhQhJh vs AdKdQdJd vs AcKcQcJc vs Ts9s8s7s vs Th9h8h7h vs Td9d8d7d "
    "vs Tc9c8c7c vs 6s5s4s3s on 2h 6h 5c",
)


def on_phevaluator() -> float:
    """Return the equity of AsKs against QhQd, through its public function and its own card ids."""
    ours, theirs, pots, total = (51, 47), (42, 41), 0.0, 0
    for board in combinations(set(range(52)) - {*ours, *theirs}, 5):
        first, second = evaluate_cards(*board, *ours), evaluate_cards(*board, *theirs)
        pots += 1 if first < second else 0.5 if first == second else 0
        total += 1
    return pots / total


def beside_phevaluator(report: Report) -> None:
    times = []
    for _ in range(6):
        start = perf_counter()
        result = equity("AsKs", "QhQd")
        times.append(perf_counter() - start)
    start = perf_counter()
    peer = on_phevaluator()
    ours, theirs = median(times[1:]), perf_counter() - start
    assert abs(peer - result.shares[0].equity) < 1e-12
    name = f"against phevaluator ({ours * 1000:.0f} ms, {theirs:.1f} s; {times[0]:.2f} s at first)"
    report.at_least(name, theirs / ours, 80, "×")


async def main() -> None:
    report, answers, waits = Report(), [], []
    beside_phevaluator(report)
    async with stage() as on:
        await on.judge(10, at_once=1)
        for person, spot in enumerate((*MUST_BE_EXACT, *HARD_SPOTS), 1):
            start = perf_counter()
            asking = asyncio.create_task(
                on.stub.say(person, f"!poker equity {spot}", on.channel(1))
            )
            while not asking.done():
                waits += await on.judge(1, at_once=1)
                await asyncio.wait([asking], timeout=0.05)
            answers.append(perf_counter() - start)
            method = asking.result().text.rpartition("-# ")[2]
            assert method.startswith("Exact" if spot in MUST_BE_EXACT else ("Exact", "Simulated"))
            print(f"     {answers[-1]:.2f} s  {spot[:42]}: {method}")
        report.at_most("the first answer, picture included", answers[0], 1.5, " s")
        report.at_most("the slowest answer, picture included", max(answers[1:]), 1.5, " s")
        name = f"slowest judging meanwhile (median {median(waits) * 1000:.0f} ms)"
        report.at_most(name, max(waits) * 1000, 50, " ms")
        report.at_most("peak memory", on.megabytes("VmHWM"), 160, " MB")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
