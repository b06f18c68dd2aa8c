"""Mistakes in a card command's arguments. Mistakes in the cards themselves are `BadCards`."""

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
    """For each possible reading, what to type after the command."""
    uneven: bool


@dataclass
class RangeInShowdown(Mistake):
    range: str
    spot: str | None
    """What to type after `equity`, if that command could answer."""


class UnclearNames(Mistake):
    """The names in a cut cannot be told from the chat around them, or mention a whole role."""
