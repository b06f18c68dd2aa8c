"""The length and the twists that a tournament's host chooses."""

from datetime import timedelta
from typing import NamedTuple, Self

from bot.features.tournaments.rules import mistakes
from bot.messaging.mistakes import TwoAnswers
from scoring import Twist

RACKS, SECONDS = range(1, 21), range(30, 301)

_TWISTS = (None, Twist.LOWBALL, Twist.KEY, Twist.WILD)


class Terms(NamedTuple):
    racks: int = 5
    seconds: int = 60
    plain: bool = False
    """Whether to play without twists."""
    twist: Twist | None = None
    """The twist of every rack, if twists are not to take turns."""

    @property
    def clock(self) -> timedelta:
        return timedelta(seconds=self.seconds)

    def twist_of(self, rack_number: int) -> Twist | None:
        if self.plain:
            return None
        return self.twist or _TWISTS[(rack_number - 1) % len(_TWISTS)]

    def checked(self) -> Self:
        if self.plain and self.twist:
            raise TwoAnswers("plain", self.twist)
        if self.racks not in RACKS:
            raise mistakes.OddRacks(self.racks, RACKS)
        if self.seconds not in SECONDS:
            raise mistakes.OddSeconds(self.seconds, SECONDS)
        return self
