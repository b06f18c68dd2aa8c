"""The one function that sends, with its permissions and retries."""

import asyncio
import logging
from collections.abc import Sequence

import discord

from bot.gateway import failures, render_queue
from bot.gateway.interactions import Answer
from bot.gateway.permissions import Rights
from bot.gateway.targets import REQUEST_FAILURES, Target
from bot.messaging.reply import Outcome, Receipt, Reply

log = logging.getLogger(__name__)

RETRY_SECONDS: Sequence[float] = (0.1, 0.5, 2)
"""For what discord.py does not retry itself: a 503, and a connection that is lost or hangs."""

_RETRIED_ALREADY = (500, 502, 504, 524)
_PLAIN = Rights(reply=False, attach=False)


class Stale(Exception):
    """A target raises this for a reply that has waited too long to be worth sending."""


async def send(target: Target, reply: Reply) -> Receipt:
    """Deliver as much of a reply as the bot's rights allow, and say how it went."""
    return await send_drawn(
        target, reply, await picture_for(target, reply) if reply.picture else None
    )


async def picture_for(target: Target, reply: Reply) -> bytes | None:
    if reply.picture and target.rights.send and target.rights.attach:
        return await render_queue.draw(reply.picture.scene)
    return None


async def send_drawn(target: Target, reply: Reply, png: bytes | None) -> Receipt:
    """The same as `send`, once `picture_for` has been awaited."""
    rights = target.rights
    if not rights.send:
        return Receipt(Outcome.REFUSED)
    pauses = iter(RETRY_SECONDS)
    while not failures.ADDRESS_BAN.is_in_force:
        try:
            message_id = await target.transmit(reply, png, rights)
            return Receipt(Outcome.SENT, message_id)
        except Stale:
            log.debug("A stale reply was dropped")
            return Receipt(Outcome.FAILED)
        except REQUEST_FAILURES as error:
            outcome = failures.outcome_of(error)
            if png and isinstance(error, discord.Forbidden) and outcome is Outcome.REFUSED:
                png, rights = None, _PLAIN
            elif outcome is Outcome.DELETED:
                return Receipt(outcome)
            elif target.repeatable and _is_untried(error, target) and (pause := next(pauses, None)):
                await asyncio.sleep(pause)
            else:
                log.warning("A message was not delivered (%s: %s)", type(error).__name__, error)
                return Receipt(outcome)
    return Receipt(Outcome.FAILED)


def _is_untried(error: Exception, target: Target) -> bool:
    """Return whether a failure may pass, and discord.py has not already tried it five times."""
    if isinstance(error, discord.DiscordServerError):
        return error.status not in _RETRIED_ALREADY and not isinstance(target, Answer)
    return not isinstance(error, discord.DiscordException)
