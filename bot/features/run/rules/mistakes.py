"""What the run does not allow."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


class MovedOn(Mistake):
    """The button or form belongs to a step of the run that is over."""


@dataclass
class SameWord(Mistake):
    word: str


class NoSuchRun(Mistake):
    pass


class AlreadyShared(Mistake):
    pass


class CannotShareHere(Mistake):
    pass
