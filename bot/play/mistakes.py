"""Moves that any game may have to refuse. `views.refusals` turns these into words."""

from dataclasses import dataclass
from datetime import datetime

from bot.messaging.mistakes import Mistake


class NoSuchMatch(Mistake):
    pass


class NotYourMatch(Mistake):
    pass


class NotInGame(Mistake):
    pass


@dataclass
class GameOver(Mistake):
    command: str
    """The command that opens another game of the same kind."""


@dataclass
class GameBegun(Mistake):
    command: str


@dataclass
class GameFull(Mistake):
    most_players: int


class AlreadySeated(Mistake):
    pass


class TooFewPlayers(Mistake):
    pass


class MayNotStart(Mistake):
    pass


@dataclass
class TooSoonToStart(Mistake):
    allowed_at: datetime


@dataclass
class AlreadyPlayed(Mistake):
    word: str
