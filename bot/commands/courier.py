"""What commands may ask of the gateway, beyond a reply."""

from collections.abc import Awaitable, Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol

from bot.games.people import Person, Place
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


class Courier(Protocol):
    @property
    def me(self) -> Person: ...

    async def post(self, place: Place, reply: Reply, key: str) -> Receipt:
        """Send a message unasked. A repeat with the same key within minutes shows only once."""

    async def whisper(self, person_id: int, reply: Reply, key: str) -> Receipt:
        """Send a DM."""

    async def edit(self, place: Place, message_id: int, reply: Reply) -> Receipt: ...

    async def is_hearing(self) -> bool:
        """Return whether a move made a moment ago would have reached the bot."""

    def channels(self, server_id: int) -> Mapping[int, bool]:
        """Return a server's channels, and whether the bot may post in each."""
