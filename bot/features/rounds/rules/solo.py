"""A round against the bot. Its levels differ in how many words they know and how hard they look."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from bot.features.rounds.rules.round import Round
from bot.matches.game import Stored
from bot.messaging.people import Person
from scoring import Hand, Lexicon, Rack


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class _Skill(NamedTuple):
    vocabulary: int
    """The largest SCOWL size that it knows."""
    notices: int
    """How many of the rack's words it thinks of before it settles for the best of them."""


_SKILLS = {
    Level.EASY: _Skill(vocabulary=20, notices=2),
    Level.NORMAL: _Skill(vocabulary=35, notices=6),
    Level.HARD: _Skill(vocabulary=50, notices=13),
}


def choose(rack: Rack, level: Level, random: Random) -> Hand:
    vocabulary, notices = _SKILLS[level]
    known = [each.hand for each in rack.entries() if each.size <= vocabulary and not each.coarse]
    known = known or rack.common_words()
    return rack.rank(*random.sample(known, min(notices, len(known))))[0].hand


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
        played = new.seats[1].played(choose(rack, level, random).word, now)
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
