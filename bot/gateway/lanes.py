"""A bounded queue of replies for each channel.

discord.py queues without limit behind a rate limit, and would go on answering a flood for minutes.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic

from bot.commands.courier import Outcome, Receipt
from bot.gateway.outbox import send
from bot.gateway.targets import Target
from bot.render.reply import Reply

log = logging.getLogger(__name__)

LONGEST_QUEUE = 100
IN_FLIGHT = 4
"""Few, because a reply handed to discord.py can no longer be dropped, and a reveal waits for it."""
STALE_SECONDS = 10


@dataclass(slots=True)
class _Lane:
    length: int = 0
    slots: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(IN_FLIGHT))


class Lanes:
    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self._clock = clock
        self._lanes: dict[int, _Lane] = {}

    def is_full(self, channel_id: int) -> bool:
        return channel_id in self._lanes and self._lanes[channel_id].length >= LONGEST_QUEUE

    async def send(self, channel_id: int, target: Target, reply: Reply) -> Receipt:
        """Send a reply in its turn, unless the conversation has moved on by then."""
        lane = self._lanes.get(channel_id) or self._lanes.setdefault(channel_id, _Lane())
        lane.length += 1
        stale_at = self._clock() + STALE_SECONDS
        try:
            async with lane.slots:
                if self._clock() < stale_at:
                    return await send(target, reply)
            log.debug("A stale reply to channel %d was dropped", channel_id)
            return Receipt(Outcome.FAILED)
        finally:
            lane.length -= 1
            if not lane.length:
                del self._lanes[channel_id]
