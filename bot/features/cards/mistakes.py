"""What the card commands cannot do. What is wrong with the cards themselves is `BadCards`."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


@dataclass
class NoCards(Mistake):
    example: str
    """A command that works."""


@dataclass
class CannotDeal(Mistake):
    given: int
    most: int


@dataclass
class CannotCut(Mistake):
    given: int
    most: int


@dataclass
class UnknownDeal(Mistake):
    typed: str
    choices: tuple[str, ...]


@dataclass
class UnknownCategory(Mistake):
    typed: str


@dataclass
class WhichReading(Mistake):
    command: str
    readings: tuple[str, ...]
    """What to type after the command for each."""
    uneven: bool


@dataclass
class RangeInShowdown(Mistake):
    range: str
    spot: str | None
    """What to type after `equity`, if that command could answer."""


class UnclearNames(Mistake):
    """Names cannot be told from the talk around them, or stand for a crowd."""
