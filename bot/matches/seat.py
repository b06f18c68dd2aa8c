"""One player's part in a match, and their clock."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from scoring import Hand, score
from scoring.words.folders import DEFAULT

GRACE = timedelta(seconds=2)
"""How long past a deadline a seat waits for a move that was sent in time."""
RATED_OVERTIME = timedelta(minutes=2)
"""How long past its first deadline a forgiven seat may play, and the match still be rated."""

Excused = Callable[[int | None, datetime], bool]
"""Says whether an outage of ours kept a player, or with None everybody, from the game."""


class Turn(StrEnum):
    RESERVED = "reserved"
    THINKING = "thinking"
    PAUSED = "paused"
    """The bot failed this player, so their clock is stopped until they start it afresh."""
    PLAYED = "played"
    OUT = "out"
    FORFEITED = "forfeited"
    """The player was barred or forgotten after seeing the rack."""


@dataclass(frozen=True)
class Seat:
    player_id: int | None
    """None once the player has had their data erased, and for a bot among several."""
    name: str
    turn: Turn = Turn.RESERVED
    deadline: datetime | None = None
    first_deadline: datetime | None = None
    """The deadline that would have stood, had there been no outage."""
    spoiled: bool = False
    """Whether an outage gave this player too much time, or too little, for a rated match."""
    word: str | None = None
    played_at: datetime | None = None
    language: str = field(default=DEFAULT, compare=False)
    """That of the word. It is stored as its match's."""

    @property
    def hand(self) -> Hand | None:
        return score(self.word, language=self.language) if self.word else None

    @property
    def begun(self) -> bool:
        return self.turn is not Turn.RESERVED

    @property
    def done(self) -> bool:
        return self.turn in (Turn.PLAYED, Turn.OUT, Turn.FORFEITED)

    @property
    def done_at(self) -> datetime | None:
        """When the word was played or the clock ran out. Older words have only their deadline."""
        return (self.played_at or self.deadline) if self.done else None

    @property
    def runs_out_at(self) -> datetime | None:
        """When a running clock is to be enforced."""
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
        spoiled = self.spoiled or overtime or untimed
        return replace(
            self,
            turn=Turn.PLAYED,
            word=hand.word,
            language=hand.language,
            played_at=sent_at,
            spoiled=spoiled,
        )

    def at(self, now: datetime, excused: Excused) -> Self:
        """Return the seat as its clock leaves it. Running out in an outage is no loss."""
        if self.turn is not Turn.THINKING or self.deadline is None or now <= self.deadline:
            return self
        if excused(self.player_id, self.deadline):
            return replace(self, turn=Turn.PAUSED, deadline=None)
        return replace(self, turn=Turn.OUT) if now >= self.deadline + GRACE else self
