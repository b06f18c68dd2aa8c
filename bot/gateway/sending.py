"""The one function that sends, with its permissions, mentions, limits and retries."""

import asyncio
import io
import logging
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import discord

from bot.gateway.components import view_of
from bot.gateway.interactions import Answer
from bot.gateway.permissions import Rights
from bot.gateway.targets import REQUEST_FAILURES, Parts, Target
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.pictures.scenes import Scene

log = logging.getLogger(__name__)

LONGEST_MESSAGE = 2000
LONGEST_ALT_TEXT = 1024
RETRY_SECONDS: Sequence[float] = (0.1, 0.5, 2)
"""For what discord.py does not retry itself: a 503, and a connection that is lost or hangs."""

_RETRIED_ALREADY = (500, 502, 504, 524)
_UNKNOWN_MESSAGE = 10008
_DRAWING = ThreadPoolExecutor(1, "pictures")
"""One picture at a time: in a burst of reveals, more threads would take the CPU from moves."""
_NOBODY = discord.AllowedMentions.none()
_PLAIN = Rights(reply=False, attach=False)


class Stale(Exception):
    """A target raises this for a reply that has waited too long to be worth sending."""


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
        except Stale:
            log.debug("A stale reply was dropped")
            return Receipt(Outcome.FAILED)
        except REQUEST_FAILURES as error:
            status = _status_of(error)
            if status == 403 and png:
                png, rights = None, _PLAIN
            elif isinstance(error, discord.NotFound) and error.code == _UNKNOWN_MESSAGE:
                return Receipt(Outcome.DELETED)
            elif target.repeatable and _is_untried(error, target) and (pause := next(pauses, None)):
                await asyncio.sleep(pause)
            else:
                log.warning("A message was not delivered (%s: %s)", type(error).__name__, error)
                return Receipt(
                    Outcome.FAILED if status >= 500 or status == 429 else Outcome.REFUSED
                )


def _is_untried(error: Exception, target: Target) -> bool:
    """Return whether a failure may pass, and discord.py has not already tried it five times."""
    if isinstance(error, discord.DiscordServerError):
        return error.status not in _RETRIED_ALREADY and not isinstance(target, Answer)
    return not isinstance(error, discord.DiscordException)


def _status_of(error: Exception) -> int:
    """Return a failure's HTTP status. A dropped connection counts as Discord being unavailable."""
    if isinstance(error, discord.HTTPException):
        return error.status
    return 429 if isinstance(error, discord.RateLimited) else 503


async def _draw(reply: Reply) -> bytes | None:
    assert reply.picture
    try:
        return await asyncio.get_running_loop().run_in_executor(
            _DRAWING, _png_of, reply.picture.scene
        )
    except Exception:
        log.exception("A picture could not be drawn, so the reply goes without it")
        return None


def _png_of(scene: Scene) -> bytes:
    from bot.pictures import drawing  # Pillow waits until a picture is wanted.

    return drawing.draw(scene)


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
