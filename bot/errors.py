"""The errors that every layer shares. `bot.render.mistakes` turns a mistake into words."""

from dataclasses import dataclass


class WordPokerError(Exception):
    """The root of the bot's own errors."""


class SetupError(WordPokerError):
    """Something the owner must fix. The message is a whole sentence that says how."""


class Mistake(WordPokerError):
    """Something a player did that cannot work. It carries facts, not sentences."""


@dataclass
class TooLong(Mistake):
    limit: int


@dataclass
class TooManyWords(Mistake):
    count: int
    limit: int


class NoWords(Mistake):
    pass


@dataclass
class UnknownCommand(Mistake):
    typed: str
    suggestion: str | None


@dataclass
class UnknownChoice(Mistake):
    typed: str
    choices: tuple[str, ...]


class UnknownButton(Mistake):
    pass


@dataclass
class TooFast(Mistake):
    commands: int
    seconds: int


class StorageError(WordPokerError):
    """The database did not do what was asked. The message is safe to log."""


class NeedsServer(Mistake):
    pass


class NeedsManager(Mistake):
    pass


class BoardsOff(Mistake):
    pass


class CannotPost(Mistake):
    pass


class NotYourButton(Mistake):
    pass


@dataclass
class WrongChannel(Mistake):
    allowed: tuple[int, ...]


@dataclass
class NotAPerson(Mistake):
    typed: str


@dataclass
class NotAChannel(Mistake):
    typed: str


@dataclass
class UnknownTimeZone(Mistake):
    typed: str
    suggestion: str | None


@dataclass
class OutOfRange(Mistake):
    given: int
    least: int
    most: int
    things: str
    example: str


@dataclass
class UnknownCategory(Mistake):
    typed: str


@dataclass
class NoCards(Mistake):
    example: str


class Busy(Mistake):
    pass
