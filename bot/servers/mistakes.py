"""Requests that a server's options or permissions forbid."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


class NeedsServer(Mistake):
    pass


class NeedsManager(Mistake):
    pass


class Barred(Mistake):
    pass


class BoardsOff(Mistake):
    pass


@dataclass
class WrongChannel(Mistake):
    allowed: tuple[int, ...]


@dataclass
class TooManyReminders(Mistake):
    most: int


@dataclass
class GameOff(Mistake):
    game: str
    by_host: bool


@dataclass
class TooManyOwnWords(Mistake):
    wanted: int
    most: int
