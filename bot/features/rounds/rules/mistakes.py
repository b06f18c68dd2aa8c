"""The moves that a round's rules do not allow."""

from dataclasses import dataclass
from datetime import datetime

from bot.messaging.mistakes import Mistake


class RoundOver(Mistake):
    pass


class SeatsTaken(Mistake):
    pass


class SeatingClosed(Mistake):
    pass


class Forfeited(Mistake):
    pass


class NotSeated(Mistake):
    pass


@dataclass
class OutOfTime(Mistake):
    minutes: int


class SeenTheRack(Mistake):
    pass


class NotTheHost(Mistake):
    pass


class NotTheChallenged(Mistake):
    pass


class OthersHaveSat(Mistake):
    pass


class MayNotReveal(Mistake):
    pass


@dataclass
class TooSoonToReveal(Mistake):
    allowed_at: datetime


@dataclass
class CannotSeat(Mistake):
    asked: int
    most: int


class TableIsOpen(Mistake):
    """People were named for a table, which takes whoever comes."""


class NobodyChallenged(Mistake):
    pass


@dataclass
class NotTakingChallenges(Mistake):
    name: str


class TooFewWords(Mistake):
    pass


class ClocksRunning(Mistake):
    pass


class ChallengedSelf(Mistake):
    pass


class ChallengedBot(Mistake):
    pass


class ChallengedSeveral(Mistake):
    pass


class NobodyWouldSee(Mistake):
    pass


class NobodyElseHere(Mistake):
    pass


@dataclass
class TooManyOffers(Mistake):
    limit: int
    next_closes_at: datetime
    withdrawable: int | None
    """The id of the oldest offer that can still be withdrawn."""


@dataclass
class WaitingElsewhere(Mistake):
    closes_at: datetime
    withdrawable: int | None
    channel_id: int | None
    """Where the challenge waits, if that is in this server."""


@dataclass
class OddSeries(Mistake):
    lengths: tuple[int, ...]


class SeriesNeedsTwo(Mistake):
    pass


class SeriesMovedOn(Mistake):
    pass


@dataclass
class CannotPlayHere(Mistake):
    name: str


@dataclass
class NotADuration(Mistake):
    typed: str


@dataclass
class OddSeatingTime(Mistake):
    most_days: int


class OnlyTheHostReveals(Mistake):
    """The table was opened for a long time, so that it would wait for everybody."""


@dataclass
class NothingToReview(Mistake):
    next_due_at: datetime | None


class ReviewHasItsTwist(Mistake):
    pass
