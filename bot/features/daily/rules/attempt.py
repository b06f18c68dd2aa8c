"""One person's try at a daily puzzle, and their run of days."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.features.daily.rules import mistakes
from bot.features.daily.rules.puzzle import Puzzle, closes_at
from scoring import Hand

TRIES = 3
_WEEK = 7


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    hands: tuple[Hand, ...] = ()
    move_ids: tuple[int, ...] = ()
    unranked: int = 0
    """How many of the last words came when the answer could have been known."""

    @property
    def ranked(self) -> "Attempt":
        """The part that counts on a board."""
        return Attempt(self.puzzle, self.hands[: len(self.hands) - self.unranked])

    @property
    def best(self) -> Hand:
        return max(self.hands)

    @property
    def score(self) -> int:
        return self.puzzle.score_of(self.best)

    @property
    def tries_to_best(self) -> int:
        return self.hands.index(self.best) + 1

    @property
    def solved(self) -> bool:
        return bool(self.hands) and self.best >= self.puzzle.answer

    @property
    def finished(self) -> bool:
        return self.solved or len(self.hands) == TRIES

    def play(self, text: str, move_id: int, now: datetime, second_go: bool = False) -> "Attempt":
        """Return the attempt with one more word. A word that is refused uses no try."""
        if move_id in self.move_ids:
            return self
        if now >= closes_at(self.puzzle.number + 1):
            raise mistakes.PuzzleTurned(self.puzzle.language)
        if self.finished:
            raise mistakes.PuzzleFinished
        hand = self.puzzle.rack.accept(text)
        if hand in self.hands:
            raise mistakes.SameHand(self.hands[self.hands.index(hand)].word)
        unranked = self.unranked + (second_go or now >= closes_at(self.puzzle.number))
        return Attempt(self.puzzle, (*self.hands, hand), (*self.move_ids, move_id), unranked)


class Progress(NamedTuple):
    """An attempt, with what its player is told beside it."""

    attempt: Attempt
    streak: int
    turned: bool
    """Whether a newer puzzle is out."""
    late: bool
    """Whether its words are no longer ranked."""
    second_go: bool
    """Whether they played it before their data was erased."""
    first_finish: bool
    """Whether they have finished no other."""
    missed_yesterday: bool


class Streak(NamedTuple):
    current: int
    best: int


class DailyRecord(NamedTuple):
    played: int
    solved: int
    streak: Streak


def streak_of(days: Iterable[int], today: int) -> Streak:
    """Count days played in a row. One missed day is forgiven, if none was in the six before it."""
    run = best = 0
    last = forgiven = None

    def continues(day: int) -> bool:
        if last is None or day - last > 2:
            return False
        return day - last < 2 or forgiven is None or day - 1 - forgiven >= _WEEK

    for day in sorted(each for each in days if each <= today):
        if not continues(day):
            run, forgiven = 0, None
        elif last == day - 2:
            forgiven = day - 1
        run, last = run + 1, day
        best = max(best, run)
    return Streak(run if continues(today) else 0, best)
