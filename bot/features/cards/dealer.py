"""What the card commands work with: a source of chance, and queues for long sums."""

import asyncio
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from bot.messaging.waiting import Queue
from scoring.cards import CardVerdict, Equity, verdict
from scoring.cards.equity import in_steps
from scoring.cards.spot import Spot

T = TypeVar("T")

MOST_SPOTS = 4
MOST_SHOWDOWNS = 250


class Dealer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self._spots, self._showdowns = Queue(MOST_SPOTS), Queue(MOST_SHOWDOWNS)

    async def equity(self, spot: Spot) -> Equity:
        # Sampling need not be unguessable, and the system's entropy is slow.
        return await _worked_out(self._spots, in_steps(spot, Random(self.random.getrandbits(128))))

    async def showdown(self, hands: Sequence[str], board: str, wild: str) -> CardVerdict:
        return await _worked_out(self._showdowns, verdict.in_steps(hands, board, wild))


async def _worked_out(queue: Queue, steps: Iterator[T | None]) -> T:
    """Work out one sum at a time, letting every other request go first between its steps.

    A thread would be worse: each time the event loop gave up the GIL, it would wait 5 ms.
    """
    async with queue.turn():
        while (result := next(steps)) is None:
            await asyncio.sleep(0)
        return result
