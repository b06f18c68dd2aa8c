"""Whether a request that Discord did not take is worth another attempt, and when."""

import logging
from time import monotonic

import discord

from bot.gateway.rate_limits import wait_asked_by
from bot.messaging.reply import Outcome

log = logging.getLogger(__name__)

_UNKNOWN_MESSAGE = 10008
_PASSING_CODES = {
    40003: "DMs are being opened too fast",
    40004: "sending is disabled for a time",
    40333: "Cloudflare is blocking the request",
}


class AddressBan:
    """Cloudflare's ban of this machine's address. It covers every route, so nothing is sent."""

    def __init__(self) -> None:
        self.clock, self._until = monotonic, float("-inf")

    @property
    def is_in_force(self) -> bool:
        return self.clock() < self._until

    def begin(self, seconds: float) -> None:
        if not self.is_in_force:
            log.warning("Discord has banned this address for %.0f s. Nothing is sent.", seconds)
        self._until = max(self._until, self.clock() + seconds)


ADDRESS_BAN = AddressBan()
"""Shared by the whole process, since all of its requests come from one address."""


def outcome_of(error: Exception) -> Outcome:
    """Return what a request's failure means, and note any ban that it announces."""
    if not isinstance(error, discord.HTTPException):
        return Outcome.FAILED
    # Discord's own rate limits come through its proxy, which adds this header.
    if (wait := wait_asked_by(error)) and "Via" not in error.response.headers:
        ADDRESS_BAN.begin(wait.total_seconds())
    if error.code == _UNKNOWN_MESSAGE:
        return Outcome.DELETED
    # A 401 is a token that has been reset, and the bot will be back with a new one.
    may_pass = error.status in (401, 429) or error.status >= 500 or error.code in _PASSING_CODES
    return Outcome.FAILED if may_pass else Outcome.REFUSED
