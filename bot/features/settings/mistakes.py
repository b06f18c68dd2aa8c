"""The values that a setting cannot take."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


@dataclass
class NotAChannel(Mistake):
    typed: str


class CannotPost(Mistake):
    pass


@dataclass
class UnknownTimeZone(Mistake):
    typed: str
    suggestion: str | None
