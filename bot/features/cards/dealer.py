"""What the card commands work with: a source of chance, and a queue for long sums."""

import asyncio
from random import Random

from bot.features.cards.mistakes import Busy
from scoring.cards.equity import Equity, in_steps
from scoring.cards.spot import Spot

LONGEST_QUEUE = 4


class Dealer:
    def __init__(self, random: Random) -> None:
        self.random = random
        self._turn = asyncio.Lock()
        self._queued = 0

    async def equity(self, spot: Spot) -> Equity:
        """Work out one spot at a time, letting every other request go first between steps.

        A thread would be worse: each time the event loop gave up the GIL, it would wait 5 ms.
        """
        if self._queued >= LONGEST_QUEUE:
            raise Busy
        self._queued += 1
        try:
            async with self._turn:
                # Sampling need not be unguessable, and the system's entropy is slow.
                steps = in_steps(spot, Random(self.random.getrandbits(128)))
                while (result := next(steps)) is None:
                    await asyncio.sleep(0)
                return result
        finally:
            self._queued -= 1
