"""Equity: the slowest answers, the same job on treys, and the judge's wait while it runs."""

import asyncio
from random import Random
from statistics import median
from time import perf_counter

import treys

from benchmarks.report import Report
from benchmarks.stage import stage
from scoring.cards import equity
from scoring.cards.spot import random_draws

HARD_SPOTS = (
    "AsKs vs QhQd",
    "AsKs vs random",
    "AsKs" + " vs random" * 8,
    "AsKs vs random on 2h 7h Jc",
    "AsAhKdQd vs JsTs9h8h",
    "AsAhKdQd" + " vs random" * 8,
    "AsKsQsJs vs AhKhQhJh vs AdKdQdJd vs AcKcQcJc vs Ts9s8s7s vs Th9h8h7h vs Td9d8d7d "
    "vs Tc9c8c7c vs 6s5s4s3s on 2h 6h 5c",
)


def on_treys(run_outs: int) -> float:
    """Return the equity of AsKs against QhQd, with our own way of drawing boards."""
    ours, theirs = ([treys.Card.new(n) for n in hand] for hand in (("As", "Ks"), ("Qh", "Qd")))
    deck = [card for card in treys.Deck.GetFullDeck() if card not in ours + theirs]
    evaluate, draws, pots = treys.Evaluator().evaluate, random_draws(deck, 5, Random(1)), 0.0
    for _ in range(run_outs):
        board = list(next(draws))
        first, second = evaluate(ours, board), evaluate(theirs, board)
        pots += 1 if first < second else 0.5 if first == second else 0
    return pots / run_outs


async def main() -> None:
    report = Report()
    start = perf_counter()
    result = equity("AsKs", "QhQd", random=Random(1))
    middle = perf_counter()
    peer = on_treys(result.run_outs)
    ours, theirs = middle - start, perf_counter() - middle
    assert abs(peer - result.shares[0].equity) < 0.01
    report.at_least(f"speed against treys ({ours:.2f} s, {theirs:.2f} s)", theirs / ours, 3, "×")
    report.at_most("heads-up margin", result.margin * 100, 0.3, " points")

    answers, waits = [], []
    async with stage() as on:
        for person, spot in enumerate(HARD_SPOTS, 1):
            start = perf_counter()
            asking = asyncio.create_task(
                on.stub.say(person, f"!poker equity {spot}", on.channel(1))
            )
            while not asking.done():
                waits += await on.judge(1, at_once=1)
                await asyncio.wait([asking], timeout=0.05)
            assert "run-outs" in asking.result().text
            answers.append(perf_counter() - start)
    report.at_most("slowest answer, picture included", max(answers), 1.5, " s")
    name = f"slowest judging meanwhile (median {median(waits) * 1000:.0f} ms)"
    report.at_most(name, max(waits) * 1000, 50, " ms")
    report.close()


if __name__ == "__main__":
    asyncio.run(main())
