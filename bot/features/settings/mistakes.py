"""Mistakes in the value of a setting."""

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
    """`reset` was given a target, but it always covers the whole server."""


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


@dataclass
class NoWideList(Mistake):
    language: str


@dataclass
class NamedNoWords(Mistake):
    action: str


@dataclass
class NamedASlur(Mistake):
    to_allow: bool
