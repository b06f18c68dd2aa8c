"""The values that a setting cannot take."""

from dataclasses import dataclass

from bot.messaging.gateway import RoleFault
from bot.messaging.mistakes import Mistake


@dataclass
class NotAChannel(Mistake):
    typed: str


@dataclass
class CannotPost(Mistake):
    channel_ids: tuple[int, ...]


class ResetIsForAll(Mistake):
    pass


@dataclass
class VagueTimeZone(Mistake):
    typed: str
    places: tuple[str, ...]


@dataclass
class UnknownTimeZone(Mistake):
    typed: str
    suggestion: str | None


@dataclass
class NeedsDayAndTime(Mistake):
    stray: str


@dataclass
class NotARole(Mistake):
    typed: str


@dataclass
class UnfitRole(Mistake):
    fault: RoleFault
    role_id: int
