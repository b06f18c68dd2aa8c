"""A bounded queue of replies for each channel.

discord.py queues without limit behind a rate limit, and would go on answering a flood for minutes.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from bot.gateway.permissions import Rights
from bot.gateway.sending import Stale, send
from bot.gateway.targets import Target
from bot.messaging.reply import Receipt, Reply

LONGEST_QUEUE = 100
IN_FLIGHT = 4
"""Kept low: discord.py cannot drop a reply that it holds, so a result would queue behind it."""
STALE_SECONDS = 10


@dataclass(slots=True)
class _Queue:
    length: int = 0
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(IN_FLIGHT))


@dataclass(slots=True)
class _QueuedTarget:
    """A target whose every attempt goes to the back of the queue, so a retry blocks nobody."""

    target: Target
    queue: _Queue
    clock: Callable[[], float]
    stale_at: float
    rights: Rights
    repeatable = True

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        async with self.queue.slots:
            if self.clock() >= self.stale_at:
                raise Stale
            self.stale_at = float("inf")  # A reply that was tried once is never dropped.
            return await self.target.transmit(reply, png, rights)


class SendQueue:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._queues: dict[int, _Queue] = {}

    def is_full(self, channel_id: int) -> bool:
        return channel_id in self._queues and self._queues[channel_id].length >= LONGEST_QUEUE

    async def send(self, channel_id: int, target: Target, reply: Reply) -> Receipt:
        """Send a reply in its turn, or drop it if it has waited for `STALE_SECONDS`."""
        queue = self._queues.get(channel_id) or self._queues.setdefault(channel_id, _Queue())
        queue.length += 1
        stale_at = self._clock() + STALE_SECONDS
        try:
            return await send(
                _QueuedTarget(target, queue, self._clock, stale_at, target.rights), reply
            )
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[channel_id]
