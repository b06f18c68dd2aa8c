"""A round against the bot."""

from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Self

from bot.features.rounds.rules.round import Round
from bot.messaging.people import Person
from bot.play.bot_levels import Level, choose
from scoring import Rack


@dataclass(frozen=True, kw_only=True)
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

    @property
    def _terms(self) -> tuple[object, ...]:
        return *super()._terms, self.level
