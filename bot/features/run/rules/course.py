"""A run's racks, targets and offers, which are all dealt before it begins."""

from dataclasses import dataclass
from random import Random
from typing import Self

from bot.features.run.rules.jokers import JOKERS
from scoring import Lexicon, Rack

TARGETS = (30, 90, 190, 360, 620, 950)
RACKS = len(TARGETS)
OFFERED = 3


@dataclass(frozen=True)
class Course:
    racks: tuple[Rack, ...]
    targets: tuple[int, ...]
    offers: tuple[tuple[str, ...], ...]
    """The keys of the jokers that follow each rack but the last. No joker is offered twice."""

    @classmethod
    def dealt(cls, lexicon: Lexicon, random: Random) -> Self:
        keys = random.sample(list(JOKERS), OFFERED * (RACKS - 1))
        offers = (tuple(keys[at : at + OFFERED]) for at in range(0, len(keys), OFFERED))
        return cls(tuple(lexicon.deal(random) for _ in TARGETS), TARGETS, tuple(offers))

    @property
    def language(self) -> str:
        return self.racks[0].language
