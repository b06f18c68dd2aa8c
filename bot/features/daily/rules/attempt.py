"""One person's try at a daily puzzle."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from bot.features.daily.rules import mistakes
from bot.features.daily.rules.puzzle import Puzzle
from bot.messaging.people import Person
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.play.days import closes_at
from bot.play.game import Game, State
from bot.play.moves import Move, Word
from bot.play.seat import Excused, Seat
from scoring import Hand, Rack
from scoring.words.verdict import are_anagrams

TRIES = 3


@dataclass(frozen=True, kw_only=True)
class Attempt(Game):
    """A game for one, with no clock and no public message. It can be played for two days."""

    puzzle: Puzzle
    hands: tuple[Hand, ...] = ()
    unranked: int = 0
    """How many of the last words came when the answer could have been known."""
    second_go: bool = False
    """Whether the player had tried this puzzle before they were forgotten."""

    name = "daily"

    @classmethod
    def blank(cls, puzzle: Puzzle, player: Person, second_go: bool = False) -> Self:
        seats, last_moment = (Seat(player.id, player.name),), closes_at(puzzle.number + 1)
        return cls(seats=seats, closes_at=last_moment, puzzle=puzzle, second_go=second_go)

    def with_hands(self, hands: Iterable[Hand], unranked: int) -> Self:
        attempt = replace(self, hands=tuple(hands), unranked=unranked)
        finished = attempt.solved or len(attempt.hands) == TRIES
        return replace(attempt, state=State.REVEALED if finished else State.OPEN)

    @property
    def ranked(self) -> Self:
        """The part of the attempt that counts on a board."""
        return self.with_hands(self.hands[: len(self.hands) - self.unranked], 0)

    @property
    def best(self) -> Hand:
        return self.puzzle.rack.rank(*self.hands)[0].hand

    @property
    def score(self) -> int:
        return self.puzzle.score_of(self.best)

    @property
    def solved(self) -> bool:
        return bool(self.hands) and self.score == 100

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        return self.puzzle.rack

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        """Return the attempt with one more word. A word that is refused uses no try."""
        if not isinstance(move, Word):
            return super().apply(move, player, now)
        if now >= self.closes_at:
            raise mistakes.PuzzleTurned(self.puzzle.language)
        if not self.is_open:
            raise mistakes.PuzzleFinished
        hand = self.puzzle.rack.accept(move.text)
        if hand in self.hands:
            earlier = self.hands[self.hands.index(hand)]
            raise mistakes.SameHand(earlier.spelled, are_anagrams([earlier, hand]))
        is_unranked = self.second_go or now >= closes_at(self.puzzle.number)
        return self.with_hands((*self.hands, hand), self.unranked + is_unranked)

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        puzzle = self.puzzle
        in_one = self.solved and len(self.hands) == 1 and not self.unranked
        achieved = Achieved(
            [PlayedWord.of(puzzle, hand.spelled) for hand in self.hands[len(before.hands) :]],
            [Badge.DAILY_IN_ONE] * in_one,
            day=puzzle.number,
            secret_until=closes_at(puzzle.number),
            missed=None if self.solved or self.is_open else puzzle.rack,
        )
        return {0: achieved}

    def at(self, now: datetime, excused: Excused) -> Self:
        """Time ends no attempt: one that is left unfinished keeps its best word."""
        return self


class Progress(NamedTuple):
    """An attempt, with what its player is told beside it."""

    attempt: Attempt
    streak: int
    turned: bool
    """Whether a newer puzzle is out."""
    late: bool
    """Whether the puzzle's words are no longer ranked."""
    first_finish: bool
    """Whether the player has finished no other puzzle."""
    missed_yesterday: bool


class DailyRecord(NamedTuple):
    played: int
    solved: int
