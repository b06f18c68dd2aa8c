"""What commands work with. The clock and the random source are passed in, so tests can set them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import Random, SystemRandom


def wall_clock() -> datetime:
    return datetime.now(UTC)


@dataclass
class Services:
    clock: Callable[[], datetime] = wall_clock
    random: Random = field(default_factory=SystemRandom)
