"""Everything about one game, as it stands. `lobby`, `moves` and `flow` change it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple, Self, TypeVar

from bot.features.holdem.rules.hand import Hand, Phase
from bot.matches.game import State
from bot.matches.levels import Level
from bot.matches.seat import Seat, Turn
from scoring.words.dictionary import Dictionary

MOST_SEATS = 8
CHIPS = 1_000
HANDS, MOST_HANDS = 6, 20
MOST_MISSES = 2


class Chair(NamedTuple):
    """What the game keeps beside a seat."""

    chips: int
    """As they stood at the end of the last hand."""
    level: Level | None = None
    """A bot's."""
    misses: int = 0
    out_at: int | None = None
    """The step at which they left, or lost their last chip."""
    had: int = 0
    """The chips that they began that hand with."""

    @property
    def sitting_out(self) -> bool:
        return self.misses >= MOST_MISSES

    @property
    def standing(self) -> tuple[int, ...]:
        return (1, self.chips) if self.out_at is None else (0, self.out_at, self.had)


class Uncalled(NamedTuple):
    """A pot that nobody contested, kept so that its winner may show what they held."""

    number: int
    position: int
    chips: int
    board: str
    tiles: str
    word: str | None


@dataclass(frozen=True)
class Table:
    dictionary: Dictionary = field(repr=False)
    seats: tuple[Seat, ...]
    """A seat that has not begun is that of someone who left the lobby. A bot's has no player.

    A seat's `played_at` is when its player last bet.
    """
    closes_at: datetime
    """When the lobby, the turn, the last call or the pause between hands runs out."""
    seed: str = field(repr=False)
    """Every deal comes from it, so it is secret."""
    hands: int = HANDS
    bots: tuple[Level, ...] = ()
    state: State = State.OPEN
    chairs: tuple[Chair, ...] = ()
    """By position, from the start of play."""
    hand: Hand | None = field(default=None, repr=False)
    dealt: int = 0
    chapter: int = 0
    step: int = 0
    """It counts turns. A button carries the step that it was drawn for."""
    first_deadline: datetime | None = None
    """What `closes_at` was, if an outage has put it off."""
    uncalled: tuple[Uncalled, ...] = field(default=(), repr=False)
    started_at: datetime | None = None

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def people(self) -> list[Seat]:
        """Those who are at the table, with chips or without. The first is the host."""
        return [seat for seat in self.seats if seat.player_id and seat.turn is Turn.THINKING]

    @property
    def in_play(self) -> list[int]:
        """The positions of those who can still win."""
        chairs = enumerate(self.chairs)
        return [at for at, chair in chairs if chair.out_at is None and self.seats[at].begun]

    @property
    def is_decided(self) -> bool:
        """Whether the hand that is over was the last."""
        chairs = [self.chairs[at] for at in self.in_play]
        deserted = all(chair.level or chair.sitting_out for chair in chairs)
        over = self.hand is not None and self.hand.phase is Phase.OVER
        return over and (self.dealt == self.hands or len(chairs) < 2 or deserted)

    def position_of(self, player_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def with_seat(self, position: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[position] = replace(seats[position], **changes)
        return replace(self, seats=tuple(seats))

    def with_chair(self, position: int, **changes: Any) -> Self:
        chairs = list(self.chairs)
        chairs[position] = chairs[position]._replace(**changes)
        return replace(self, chairs=tuple(chairs))

    def ended(self, state: State) -> Self:
        """Return the game without its secrets, which nothing needs any more."""
        return replace(self, state=state, seed="", hand=None, uncalled=(), first_deadline=None)


T = TypeVar("T", bound=Table)
