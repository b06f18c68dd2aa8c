"""What a person can get wrong with any command. `refusals` turns these into words."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.hosting.errors import WordPokerError
from bot.language.catalogue import Language
from bot.messaging.markup import Usage

Pointer = Callable[[Language, Usage], str]
"""Returns a sentence on how to do something that has no command of its own."""


class Mistake(WordPokerError):
    """Something a player did that cannot work. It carries facts, not sentences."""


@dataclass
class TooLong(Mistake):
    limit: int


@dataclass
class TooManyWords(Mistake):
    count: int
    limit: int


@dataclass
class SecretWord(Mistake):
    """A word from the author's open rack, typed where the answer would repeat it."""

    button_id: str
    """The id of the rack's Enter word button."""


class NoWords(Mistake):
    pass


@dataclass
class UnknownCommand(Mistake):
    typed: str
    suggestion: str | None


@dataclass
class AskedAboutWords(Mistake):
    """A sentence that seems to ask which of some words wins."""

    typed: str
    words: str


@dataclass
class UnknownChoice(Mistake):
    typed: str
    choices: tuple[str, ...]
    topics: tuple[str, ...] = ()
    """The vocabulary to name the choices with, if that is not the usual one."""


@dataclass
class PointedElsewhere(Mistake):
    pointer: Pointer


@dataclass
class StrayWords(Mistake):
    typed: str
    command: str


@dataclass
class TwoAnswers(Mistake):
    first: str
    second: str


@dataclass
class OnlyBySlash(Mistake):
    """Privacy was asked of a typed command, which is always answered in public."""

    command: str


class UnknownButton(Mistake):
    pass


class NotYourButton(Mistake):
    pass


@dataclass
class TooFast(Mistake):
    commands: int
    seconds: int


class EditedTooLate(Mistake):
    """A message was edited after it had opened a round."""


class TooManyPresses(Mistake):
    pass


@dataclass
class NotAPerson(Mistake):
    typed: str


class Busy(Mistake):
    """Too many costly requests are already waiting."""


@dataclass
class NotATime(Mistake):
    typed: str


class NotAWildLetter(Mistake):
    """What followed "wild" is nothing, several letters, or a letter that the language lacks."""


class WildIsDealt(Mistake):
    """A game was asked for with a wild letter of the player's choosing."""
