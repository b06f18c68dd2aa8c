"""The one function that sends, with its permissions, mentions, limits and retries."""

import asyncio
import io
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import discord

from bot.commands.courier import Outcome, Receipt
from bot.gateway.components import view_of
from bot.gateway.permissions import Rights
from bot.gateway.targets import Parts, Target
from bot.render.reply import Reply

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 2000
LONGEST_ALT_TEXT = 1024
RETRY_SECONDS: Sequence[float] = (0.1, 0.5, 2)
"""discord.py retries a 429 or a 500 itself, but not a 503 or a dropped connection."""

_EASEL = ThreadPoolExecutor(1, "pictures")
"""One picture at a time: in a burst of reveals, more threads would take the CPU from moves."""
_NOBODY = discord.AllowedMentions.none()
_PLAIN = Rights(reply=False, attach=False)


async def send(target: Target, reply: Reply) -> Receipt:
    """Deliver as much of a reply as the bot's rights allow, and say how it went."""
    rights = target.rights
    if not rights.send:
        return Receipt(Outcome.REFUSED)
    png = await _draw(reply) if reply.picture and rights.attach else None
    pauses = iter(RETRY_SECONDS)
    while True:
        try:
            message_id = await target.transmit(reply, _parts(reply, png), rights)
            return Receipt(Outcome.SENT, message_id)
        except (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError) as error:
            status = _status_of(error)
            if status == 403 and png:
                png, rights = None, _PLAIN
            elif status >= 500 and target.repeatable and (pause := next(pauses, None)):
                await asyncio.sleep(pause)
            else:
                log.warning("A message was not delivered (%s: %s)", type(error).__name__, error)
                return Receipt(
                    Outcome.FAILED if status >= 500 or status == 429 else Outcome.REFUSED
                )


def _status_of(error: Exception) -> int:
    """Return a failure's HTTP status. A dropped connection counts as Discord being unavailable."""
    if isinstance(error, discord.HTTPException):
        return error.status
    return 429 if isinstance(error, discord.RateLimited) else 503


async def _draw(reply: Reply) -> bytes | None:
    assert reply.picture
    try:
        return await asyncio.get_running_loop().run_in_executor(_EASEL, reply.picture.draw)
    except Exception:
        log.exception("A picture could not be drawn, so the reply goes without it")
        return None


def _parts(reply: Reply, png: bytes | None) -> Parts:
    parts: Parts = {"content": _clipped(reply.text, LONGEST_MESSAGE), "allowed_mentions": _NOBODY}
    if reply.pings:
        people = [discord.Object(person_id) for person_id in reply.pings]
        parts["allowed_mentions"] = _NOBODY.merge(discord.AllowedMentions(users=people))
    if reply.buttons:
        parts["view"] = view_of(reply.buttons)
    if reply.picture and png:
        alt = _clipped(reply.picture.alt, LONGEST_ALT_TEXT)
        parts["files"] = [discord.File(io.BytesIO(png), reply.picture.name, description=alt)]
    if reply.download:
        parts["files"] = [discord.File(io.BytesIO(reply.download.content), reply.download.name)]
    return parts


def _clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"
