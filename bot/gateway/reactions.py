"""Reacting to typed words. Each reaction is a rate-limited request, and the first to be dropped.

Discord allows a channel about four reactions a second, apart from its limit on messages. So a
channel has one in flight and a short queue, and none is sent while the bot as a whole is busy.
"""

import asyncio
import logging
from dataclasses import dataclass, field

from bot.gateway import failures
from bot.gateway.targets import REQUEST_FAILURES, Channel
from bot.gateway.traffic import Traffic
from bot.messaging.reply import Reaction

log = logging.getLogger(__name__)

# Both limits are keyed by `Reaction.matters`.
LONGEST_QUEUE = {False: 4, True: 14}
"""How many reactions a channel may have waiting."""
MOST_TRAFFIC = {False: 25, True: 35}
"""How many of the bot's 50 requests a second may be in use."""


@dataclass(slots=True)
class _Queue:
    length: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Reactions:
    def __init__(self, traffic: Traffic) -> None:
        self._traffic = traffic
        self._queues: dict[int, _Queue] = {}

    async def add(self, channel: Channel, message_id: int, reaction: Reaction) -> None:
        """Make one attempt, in the channel's turn, or none if there is no room."""
        queue = self._queues.setdefault(channel.id, _Queue())
        if queue.length >= LONGEST_QUEUE[reaction.matters]:
            return
        queue.length += 1
        try:
            async with queue.turn:
                has_room = self._traffic.is_under(MOST_TRAFFIC[reaction.matters])
                if has_room and not failures.ADDRESS_BAN.is_in_force:
                    self._traffic.note()
                    await channel.get_partial_message(message_id).add_reaction(reaction.emoji)
        except REQUEST_FAILURES as error:
            log.debug("A reaction was not added (%s)", failures.outcome_of(error).name)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[channel.id]
