"""One player's part in a game, and the clock that they may have to themselves."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Self

from bot.play.achievements import Badge
from scoring import Hand, score
from scoring.words.folders import DEFAULT

GRACE = timedelta(seconds=2)
"""How long past a deadline the bot waits for a move that was sent in time."""
RATED_OVERTIME = timedelta(minutes=2)
"""The most extra time that an outage may give a player in a game that is still rated."""

Excused = Callable[[int | None, datetime, datetime], bool]
"""Says whether an outage of ours touched a clock. Called with a player's id, or None for an outage
that touched everybody, and then the clock's start and its deadline."""


class Turn(StrEnum):
    """Where a player stands. The values are stored."""

    RESERVED = "reserved"
    """The player has yet to take the seat, or has left it before the game began."""
    THINKING = "thinking"
    PAUSED = "paused"
    """No clock runs for the player until they press Play."""
    PLAYED = "played"
    OUT = "out"
    """The player ran out of time, or left a game that had begun."""
    FORFEITED = "forfeited"
    """The player was barred or forgotten in the middle of the game."""


@dataclass(frozen=True)
class Seat:
    """A game may subclass this, and give each new field a default. `forget` erases every field."""

    player_id: int | None
    """None once the player has been forgotten, and for a bot among several."""
    name: str
    turn: Turn = Turn.RESERVED
    deadline: datetime | None = None
    first_deadline: datetime | None = None
    """The deadline that would have stood, had there been no outage."""
    spoiled: bool = False
    """Whether an outage gave this player too much time, or too little, for a rated game."""
    word: str | None = None
    """As it is spelled, since the tiles cannot tell FORÇA from FORCA."""
    played_at: datetime | None = None
    language: str = field(default=DEFAULT, compare=False)
    """The word's language. It is stored once, with the match."""
    badges: tuple[Badge, ...] = ()
    """The badges that the player has earned in this stage, for its result to announce."""

    @property
    def hand(self) -> Hand | None:
        """What the word makes by itself. `Game.hand_of` counts a wild letter too."""
        return score(self.word, language=self.language) if self.word else None

    @property
    def words_played(self) -> tuple[str, ...]:
        """The words that a finished game's result rests on."""
        return (self.word,) if self.word else ()

    @property
    def begun(self) -> bool:
        return self.turn is not Turn.RESERVED

    @cached_property
    def present(self) -> bool:
        """Whether the seat has a person in it who has not left the game."""
        return bool(self.player_id) and self.turn in (Turn.THINKING, Turn.PAUSED, Turn.PLAYED)

    @property
    def done(self) -> bool:
        return self.turn in (Turn.PLAYED, Turn.OUT, Turn.FORFEITED)

    @property
    def done_at(self) -> datetime | None:
        """When the word was played or the clock ran out. Old words have only their deadline."""
        return (self.played_at or self.deadline) if self.done else None

    @property
    def runs_out_at(self) -> datetime | None:
        """When the player's running clock is to be enforced."""
        return self.deadline + GRACE if self.turn is Turn.THINKING and self.deadline else None

    def is_late(self, sent_at: datetime) -> bool:
        return sent_at > self.deadline if self.deadline else self.turn is Turn.OUT

    def started(self, deadline: datetime) -> Self:
        first = self.first_deadline or deadline
        return replace(self, turn=Turn.THINKING, deadline=deadline, first_deadline=first)

    def unstarted(self) -> Self:
        """Return the seat without a clock that its player was never shown."""
        first = None if self.first_deadline == self.deadline else self.first_deadline
        return replace(self, turn=Turn.PAUSED, deadline=None, first_deadline=first)

    def played(self, hand: Hand, sent_at: datetime) -> Self:
        overtime = sent_at - (self.first_deadline or sent_at) > RATED_OVERTIME
        untimed = self.turn is Turn.PAUSED and self.first_deadline is None
        return replace(
            self,
            turn=Turn.PLAYED,
            word=hand.spelled,
            language=hand.language,
            played_at=sent_at,
            spoiled=self.spoiled or overtime or untimed,
        )

    def at(self, now: datetime, clock_length: timedelta, excused: Excused) -> Self:
        """Return the seat as its clock leaves it. A clock that an outage touched only pauses."""
        if self.turn is not Turn.THINKING or self.deadline is None or now <= self.deadline:
            return self
        if excused(self.player_id, self.deadline - clock_length, self.deadline):
            return replace(self, turn=Turn.PAUSED, deadline=None)
        return replace(self, turn=Turn.OUT) if now >= self.deadline + GRACE else self
