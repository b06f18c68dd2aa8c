"""A round against the bot."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from random import Random
from typing import Self

from bot.features.rounds.rules.round import Round
from bot.messaging.people import Person
from bot.play.achievements import Achieved, Badge
from bot.play.bot_levels import Level, choose
from scoring import Rack


@dataclass(frozen=True, kw_only=True)
class Solo(Round):
    level: Level = Level.NORMAL
    is_review: bool = False
    """Whether the rack is one whose best word the player once missed."""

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

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        if not (achieved := super().achieved_since(before).get(0)):
            return {}
        badges = [Badge.BEAT_EXPERT] * (self.level is Level.EXPERT and self.places()[1] == 2)
        if self.is_review and not achieved.missed:
            return {
                0: achieved._replace(badges=[*badges, Badge.REVIEWED], found_in_review=self.rack)
            }
        return {0: achieved._replace(badges=badges)}

    @property
    def _terms(self) -> tuple[object, ...]:
        return *super()._terms, self.level, self.is_review
