"""One person's run, and its moves."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import cached_property
from typing import NamedTuple, Self

from bot.features.run.rules import mistakes
from bot.features.run.rules.course import Course
from bot.features.run.rules.jokers import JOKERS
from bot.features.run.rules.scored_rack import ScoredRack, WordScore
from bot.messaging.people import Person
from bot.play import days
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.play.game import Game, State
from bot.play.moves import Move, Word
from bot.play.seat import Excused, Seat
from scoring import Rack

MOST_JOKERS = 4

NEVER = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Stand(Move):
    """Finish a rack with words to spare."""

    stage: int


@dataclass(frozen=True)
class Take(Move):
    """Take an offered joker, or none, and go on to the next rack."""

    stage: int
    new: str | None
    dropped: str | None = None


class Leg(NamedTuple):
    """What a player brought to one rack, and played from it."""

    jokers: tuple[str, ...] = ()
    words: tuple[str, ...] = ()


class LegResult(NamedTuple):
    rack: ScoredRack
    target: int
    words: list[WordScore]

    @property
    def best(self) -> WordScore | None:
        return max(self.words, key=lambda each: each.points, default=None)

    @property
    def points(self) -> int:
        return self.best.points if self.best else 0

    @property
    def reached_target(self) -> bool:
        return self.points >= self.target

    @property
    def found_best(self) -> bool:
        """Whether no common word would score more."""
        return self.points >= self.rack.best.points

    @property
    def tries_left(self) -> int:
        return self.rack.tries - len(self.words)


@dataclass(frozen=True, kw_only=True)
class Run(Game):
    """A game for one, with no clock and no public message. Its stage is the rack's index."""

    id: int
    """The id of the request that began the run."""
    course: Course
    day: int | None = None
    """None for practice."""
    ranked: bool = False
    """Whether this is the player's first attempt at the day's run."""
    legs: tuple[Leg, ...] = (Leg(),)
    choosing: bool = False
    """Whether the current rack is cleared, and a joker is on offer."""
    streak_day: int | None = None
    """The day that finishing the run has counted for."""

    name = "run"

    @classmethod
    def begun(cls, id: int, player: Person, course: Course, day: int | None = None) -> Self:
        seats = (Seat(player.id, player.name),)
        return cls(seats=seats, closes_at=NEVER, id=id, course=course, day=day)

    @cached_property
    def results(self) -> list[LegResult]:
        """One for each rack that has been dealt."""
        results: list[LegResult] = []
        for leg, dealt, target in zip(
            self.legs, self.course.racks, self.course.targets, strict=False
        ):
            kept = [each.best.play for each in results if each.best]
            rack = ScoredRack(dealt, tuple(JOKERS[key] for key in leg.jokers), kept)
            results.append(LegResult(rack, target, list(map(rack.score, leg.words))))
        return results

    @property
    def current(self) -> LegResult:
        return self.results[-1]

    @property
    def cleared(self) -> int:
        return sum(each.reached_target for each in self.results)

    @property
    def won(self) -> bool:
        return not self.is_open and self.cleared == len(self.course.racks)

    @property
    def score(self) -> int:
        return sum(each.points for each in self.results)

    @property
    def offer(self) -> tuple[str, ...]:
        return self.course.offers[self.stage]

    @property
    def hands_are_full(self) -> bool:
        return len(self.legs[-1].jokers) == MOST_JOKERS

    @property
    def may_stand(self) -> bool:
        """A slip of the thumb must not lose a run that a common word could still save."""
        return self.current.reached_target or self.current.found_best

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        return self.current.rack.rack

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        if not isinstance(move, Word | Stand | Take):
            return super().apply(move, player, now)
        if not self.is_open or move.stage != self.stage or isinstance(move, Take) != self.choosing:
            raise mistakes.MovedOn
        if isinstance(move, Word):
            return self._with_word(move.text, now)
        if isinstance(move, Take):
            return self._taking(move.new, move.dropped)
        if not self.may_stand:
            raise mistakes.MovedOn
        return self._rack_finished(now)

    def _with_word(self, text: str, now: datetime) -> Self:
        """A word that is refused or repeated uses no try."""
        hand, leg = self.current.rack.rack.accept(text), self.legs[-1]
        for earlier in self.current.words:
            if earlier.word == hand.word:
                raise mistakes.SameWord(earlier.spelled)
        run = replace(self, legs=(*self.legs[:-1], leg._replace(words=(*leg.words, hand.spelled))))
        played = run.current
        if played.tries_left and not (played.reached_target and played.found_best):
            return run
        return run._rack_finished(now)

    def _rack_finished(self, now: datetime) -> Self:
        if self.current.reached_target and len(self.legs) < len(self.course.racks):
            return replace(self, choosing=True)
        is_recent = self.day is None or days.is_playable(self.day, now)
        streak_day = self.day if is_recent else days.number_at(now)
        return replace(self, state=State.REVEALED, streak_day=streak_day)

    def _taking(self, new: str | None, dropped: str | None) -> Self:
        held = self.legs[-1].jokers
        jokers = (*(key for key in held if key != dropped), *filter(None, [new]))
        if new not in (*self.offer, None) or len(jokers) != min(len(held) + 1, MOST_JOKERS):
            raise mistakes.MovedOn
        return replace(self, legs=(*self.legs, Leg(jokers)), stage=self.stage + 1, choosing=False)

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        rack, known = self.current.rack, len(before.legs[-1].words)
        words = [
            PlayedWord(
                rack.accuracy_of(each.points),
                each.spelled,
                each.hand,
                each.points > rack.best.points,
            )
            for each in (self.current.words[known:] if self.stage == before.stage else [])
        ]
        if self.is_open and not words:
            return {}
        secret_until = days.closes_at(self.day) if self.day else None
        return {0: Achieved(words, [Badge.WHOLE_RUN] * self.won, self.streak_day, secret_until)}

    def at(self, now: datetime, excused: Excused) -> Self:
        return self
