"""One player's part in a round."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum

from scoring import Hand, score

CLOCK = timedelta(minutes=3)
GRACE = timedelta(seconds=2)
"""How long past a deadline the round waits for a word that was sent in time."""


class Turn(StrEnum):
    RESERVED = "reserved"
    THINKING = "thinking"
    PAUSED = "paused"
    """The clock ran out while the bot could not listen. It starts afresh at the next Play."""
    PLAYED = "played"
    OUT = "out"


@dataclass(frozen=True)
class Seat:
    player_id: int | None
    """None once the player has had their data erased."""
    name: str
    turn: Turn = Turn.RESERVED
    deadline: datetime | None = None
    word: str | None = None
    move_id: int | None = None
    """The request that started the clock or, later, played the word."""
    place: int | None = None
    rating_before: int | None = None
    rating_after: int | None = None

    @property
    def hand(self) -> Hand | None:
        return score(self.word) if self.word else None

    @property
    def saw_rack(self) -> bool:
        return self.turn is not Turn.RESERVED

    @property
    def done(self) -> bool:
        return self.turn in (Turn.PLAYED, Turn.OUT)

    def at(self, now: datetime, forgiven_until: datetime) -> "Seat":
        """Return the seat as its clock leaves it. A deadline before `forgiven_until` is no loss."""
        if self.turn is not Turn.THINKING or self.deadline is None or now <= self.deadline:
            return self
        if self.deadline < forgiven_until:
            return self.paused()
        return replace(self, turn=Turn.OUT) if now >= self.deadline + GRACE else self

    def paused(self) -> "Seat":
        return replace(self, turn=Turn.PAUSED, deadline=None)
