"""Running the card commands' slow calculations without blocking the event loop."""

import asyncio
from collections.abc import Iterator
from importlib import import_module
from random import Random
from typing import TypeVar

from bot.features.cards.layouts import LayoutReader
from bot.messaging.bounded_queue import BoundedQueue
from scoring.cards import CardHand, CardVerdict, Equity, score, verdict
from scoring.cards.equity import in_steps
from scoring.cards.hand import require_hole_size
from scoring.cards.layout import Layout
from scoring.cards.spot import Spot

T = TypeVar("T")

MOST_SPOTS = 4
MOST_SHOWDOWNS = 250


class Dealer:
    """Holds the random source, and a bounded queue for each kind of calculation."""

    def __init__(self, random: Random) -> None:
        self.random = random
        self._spots, self._showdowns = BoundedQueue(MOST_SPOTS), BoundedQueue(MOST_SHOWDOWNS)
        self._readings = BoundedQueue(MOST_SHOWDOWNS)

    async def read(self, reader: LayoutReader, text: str) -> Layout:
        async with self._readings.turn():
            await asyncio.sleep(0)
            return reader.read(text)

    async def equity(self, spot: Spot) -> Equity:
        async with self._spots.turn():
            # Loading NumPy is the one long step that cannot be cut up.
            await asyncio.to_thread(import_module, "scoring.cards.arrays.sampling")
            # Sampling need not be unguessable, and the system's entropy is slow.
            return await _run_steps(in_steps(spot, Random(self.random.getrandbits(128))))

    async def showdown(self, layout: Layout) -> CardVerdict:
        held = [hand.cards for hand in layout.hands]
        async with self._showdowns.turn():
            return await _run_steps(verdict.in_steps(held, layout.board, layout.wild, layout.game))


def one_hand(layout: Layout) -> CardHand:
    (hand,) = layout.hands
    if layout.game:
        require_hole_size(layout.game, hand.size)
    return score(hand.cards + layout.board, wild=layout.wild, game=layout.game)


async def _run_steps(steps: Iterator[T | None]) -> T:
    """Run a stepwise calculation to its result, yielding to the event loop between steps.

    A thread would be worse: each time the event loop gave up the GIL, it would wait 5 ms.
    """
    while (result := next(steps)) is None:
        await asyncio.sleep(0)
    return result
