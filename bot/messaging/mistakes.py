"""What a person can get wrong with any command. `refusals` turns these into words."""

from dataclasses import dataclass

from bot.hosting.errors import WordPokerError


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


class NotYourButton(Mistake):
    pass


@dataclass
class TooFast(Mistake):
    commands: int
    seconds: int


@dataclass
class NotAPerson(Mistake):
    typed: str
