"""What commands may ask of the gateway, beyond a reply."""

from collections.abc import Awaitable, Callable
from enum import Enum, auto
from typing import NamedTuple

from bot.render.reply import Reply


class Outcome(Enum):
    SENT = auto()
    REFUSED = auto()
    """It will not work later either: the channel is gone, or closed to the bot."""
    FAILED = auto()
    """It may work later."""


class Receipt(NamedTuple):
    outcome: Outcome
    message_id: int | None = None
    follow_up: Callable[[Reply], Awaitable["Receipt"]] | None = None
    """Adds a message to the interaction that this process has just answered."""
