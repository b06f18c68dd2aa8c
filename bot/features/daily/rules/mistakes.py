"""What the daily does not allow."""

from dataclasses import dataclass

from bot.messaging.mistakes import Mistake


@dataclass
class PuzzleTurned(Mistake):
    language: str


class PuzzleFinished(Mistake):
    pass


class AlreadyShared(Mistake):
    pass


class NothingToShare(Mistake):
    pass


@dataclass
class SameHand(Mistake):
    word: str
    is_anagram: bool


@dataclass
class UnknownDay(Mistake):
    typed: str


class CannotShareHere(Mistake):
    pass
