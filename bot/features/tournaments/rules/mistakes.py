"""What a tournament does not allow."""

from dataclasses import dataclass
from datetime import datetime

from bot.messaging.mistakes import Mistake


@dataclass
class OddRacks(Mistake):
    asked: int
    allowed: range


@dataclass
class OddSeconds(Mistake):
    asked: int
    allowed: range


class MayNotEnd(Mistake):
    pass


class RackClosed(Mistake):
    pass


class DealtAgain(Mistake):
    pass


@dataclass
class WeeklyComesFirst(Mistake):
    opens_at: datetime


class NoneHere(Mistake):
    pass


class CannotPost(Mistake):
    pass


class NamedEntrants(Mistake):
    pass


class OnlyToday(Mistake):
    pass
