"""A round against the bot."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Self

from bot.features.rounds.rules.round import Round
from bot.matches.game import Stored
from bot.matches.levels import Level, choose
from bot.messaging.people import Person
from scoring import Lexicon, Rack


@dataclass(frozen=True)
class Solo(Round):
    level: Level = Level.NORMAL

    name = "solo"
    against_bots = True

    @classmethod
    def committed(
        cls, rack: Rack, player: Person, bot: Person, level: Level, random: Random, now: datetime
    ) -> Self:
        """Return a new round in which the bot, in the second seat, has already played."""
        new = cls.offered(rack, (player, bot), now)
        played = new.seats[1].played(choose(rack, level, random), now)
        return replace(new, seats=(new.host, played), level=level)

    @classmethod
    def restore(cls, stored: Stored, lexicon: Lexicon) -> Self:
        return replace(super().restore(stored, lexicon), level=Level(stored.details["level"]))

    def stored(self) -> Stored:
        stored = super().stored()
        return stored._replace(details={**stored.details, "level": self.level.value})

    @property
    def needs_offer(self) -> bool:
        return self.host.begun and super().needs_offer

    @property
    def _terms(self) -> tuple[object, ...]:
        return *super()._terms, self.level
