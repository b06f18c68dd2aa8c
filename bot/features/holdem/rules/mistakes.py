"""The moves that Word Hold'em does not allow."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake
from bot.play.seat import Seat


class GameNotBegun(Mistake):
    pass


class NoGameHere(Mistake):
    pass


class CannotPostHere(Mistake):
    pass


class ClosedDM(Mistake):
    pass


class NotAtTable(Mistake):
    pass


class TableFull(Mistake):
    pass


class NamedPeople(Mistake):
    pass


class TypedBet(Mistake):
    pass


class NotTheHost(Mistake):
    pass


class NobodyToPlay(Mistake):
    pass


@dataclass
class CannotPlayHands(Mistake):
    asked: int


class OutOfGame(Mistake):
    pass


class SittingOut(Mistake):
    pass


@dataclass
class NotYourTurn(Mistake):
    seat: Seat
    """The seat whose turn it is."""


@dataclass
class StaleButton(Mistake):
    own_turn: bool


class OutOfTime(Mistake):
    pass


class DoubleTap(Mistake):
    """A press so soon after the player's last bet that it was meant for the same button."""


class ShowWithoutWord(Mistake):
    pass


class CouldCheck(Mistake):
    """A fold, when staying in costs nothing."""


class CannotRaise(Mistake):
    pass


@dataclass
class BadAmount(Mistake):
    typed: str
    allowed: range


class HandOver(Mistake):
    pass


class Folded(Mistake):
    pass


class NotYourWin(Mistake):
    pass


class TilesGone(Mistake):
    pass
