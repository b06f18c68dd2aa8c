"""The base class of every game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, ClassVar, NamedTuple, Self

from bot.messaging.mistakes import UnknownButton
from bot.messaging.people import Person
from bot.play import mistakes
from bot.play.achievements import Achieved
from bot.play.moves import Move
from bot.play.seat import GRACE, Excused, Seat
from scoring import Hand, Rack, score


class State(StrEnum):
    """Whether a game is open and, if not, how it ended. The values are stored."""

    OPEN = "open"
    REVEALED = "revealed"
    """The game was played out, and has a result."""
    VOID = "void"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"
    CANCELLED = "cancelled"
    """A moderator ended the game."""
    INTERRUPTED = "interrupted"
    """A long outage ended the game."""


class SharedClock(NamedTuple):
    """The one clock of a live game, in which everybody is waiting. It runs out at `closes_at`."""

    length: timedelta
    awaited: Sequence[int | None]
    """The ids of the players who have to act. It is empty in a pause between two stages."""
    forgives_single_players: bool = False
    """Whether the clock is excused if the bot fails one awaited player, and not everybody."""


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    """A game's rules and position, as an immutable value.

    Each method returns the next game, or raises the `Mistake` that forbids the change. A subclass
    needs only a `name` and `apply`, since every other method has a safe default. Its own fields are
    stored as JSON, and must name nobody: `forget` erases only seats.
    """

    seats: tuple[Seat, ...]
    """A seat keeps its position for the whole game."""
    closes_at: datetime
    """When the offer, the lobby or the shared clock runs out."""
    state: State = State.OPEN
    stage: int = 0
    """Counts the parts of the game that each get a public message: the offer, a hand, a rack."""

    name: ClassVar[str]
    """The name of the game's command. It is stored, so it must never change."""
    seat_type: ClassVar[type[Seat]] = Seat

    @abstractmethod
    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        """Return the game after a move. `now` is when Discord took the move."""
        raise UnknownButton

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.present]

    @property
    def against_bots(self) -> bool:
        return False

    def position_of(self, player_id: int | None) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.player_id == player_id), None)

    def seat_of(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    @property
    def wild(self) -> str | None:
        """The letter that is wild in this stage."""
        return None

    def hand_of(self, seat: Seat) -> Hand | None:
        """Return what a seat's word makes in this game, with any wild letter."""
        return score(seat.word, language=seat.language, wild=self.wild) if seat.word else None

    def with_seat(self, position: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[position] = replace(seats[position], **changes)
        return replace(self, seats=tuple(seats))

    def require_open(self) -> None:
        if not self.is_open:
            raise mistakes.GameOver(self.name)

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        """Return a player's secret rack, or raise the reason that they may not enter a word."""
        raise mistakes.NotInGame

    @property
    def tiles_to_come(self) -> str:
        """Tiles that will join every player's rack later in this stage."""
        return ""

    def places(self) -> Mapping[int, int]:
        """Return a revealed game's places, by the position of each seat that counts."""
        return {}

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        """Return what this change adds to people's records, by position.

        Report a word once, when it can no longer help an opponent, since anybody may read a record.
        """
        return {}

    def ended(self, state: State) -> Self:
        return replace(self, state=state)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        """Return the game without a player who has been barred, or is about to be forgotten."""
        return self.ended(State.WITHDRAWN)

    # Time and outages. `bot.play.clocks` decides which of these to call.

    @property
    def shared_clock(self) -> SharedClock | None:
        """The running clock of a live game. A game that waits for its players has none."""
        return None

    @property
    def is_decided(self) -> bool:
        """Whether a live game is in its last pause, so that no move can change its result."""
        return False

    def next_change(self, now: datetime) -> datetime:
        """Return when time alone will next change an open game."""
        clock = self.shared_clock
        return self.closes_at + GRACE if clock and clock.awaited else self.closes_at

    def at(self, now: datetime, excused: Excused) -> Self:
        """Return an open game as time leaves it."""
        return self.ended(State.VOID) if now >= self.next_change(now) else self

    def postponed(self, now: datetime) -> Self:
        """Return the game with its shared clock started afresh, because its message was late."""
        assert self.shared_clock
        return replace(self, closes_at=now + self.shared_clock.length)

    def resumed(self, now: datetime) -> Self:
        """Return a live game whose clock has run out, after a short outage touched that clock."""
        return self.postponed(now)

    # Public messages. `bot.play.news` decides what the channel is told.

    @property
    def notice(self) -> str | None:
        """A name for the extra message that the channel needs now, such as "showdown 3"."""
        return None

    def needs_repost(self, deletions: int) -> bool:
        """Return whether to post this stage's message again, after so many deletions."""
        return True

    def without_message(self, now: datetime) -> Self:
        """Return the game once its public message is gone for good, or cannot be posted."""
        return self.ended(State.VOID)
