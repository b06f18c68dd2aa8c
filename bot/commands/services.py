"""What commands work with. The clock and the random source are passed in, so tests can set them."""

from asyncio import Lock
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from random import Random, SystemRandom
from weakref import WeakValueDictionary

from bot.commands.cards.dealer import Dealer
from bot.commands.courier import Courier
from bot.storage.database import Database
from bot.storage.tally import Tally

RECOVERY = timedelta(seconds=15)
"""How long after an outage a player needs to notice that the bot is back."""


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Services:
    database: Database
    leaderboards: bool = True
    clock: Callable[[], datetime] = wall_clock
    random: Random = field(default_factory=SystemRandom)
    tally: Tally = field(default_factory=Tally)
    play_channels: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """A copy of each server's choice of channels, so that judging never waits on the database."""
    editing: WeakValueDictionary[int, Lock] = field(default_factory=WeakValueDictionary)
    """A lock for each round whose offer is being edited."""
    dealer: Dealer = field(init=False)
    courier: Courier = field(init=False)
    """Set by the gateway."""
    forgiven_until: datetime = field(init=False)
    """A clock that ran out before this, unnoticed, ran out while the bot could not listen."""

    def __post_init__(self) -> None:
        self.dealer = Dealer(self.random)
        self.note_outage()

    def note_outage(self) -> None:
        """Record that until now the bot was down, or cut off from Discord or its database."""
        self.forgiven_until = self.clock() + RECOVERY
