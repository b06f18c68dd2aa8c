"""The length and the twists that a tournament's host chooses."""

from datetime import timedelta
from typing import NamedTuple, Self

from bot.features.tournaments.rules import mistakes
from scoring import Twist

RACKS, SECONDS = range(1, 21), range(30, 301)

_TWISTS = (None, Twist.LOWBALL, Twist.KEY)


class Terms(NamedTuple):
    racks: int = 5
    seconds: int = 60
    plain: bool = False
    """Whether to play without twists."""

    @property
    def clock(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    def twist_of(self, rack_number: int) -> Twist | None:
        return None if self.plain else _TWISTS[(rack_number - 1) % len(_TWISTS)]

    def checked(self) -> Self:
        if self.racks not in RACKS:
            raise mistakes.OddRacks(self.racks, RACKS)
        if self.seconds not in SECONDS:
            raise mistakes.OddSeconds(self.seconds, SECONDS)
        return self
