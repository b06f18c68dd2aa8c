"""Everything about one game, as it stands. `bot_seats`, `turns` and `flow` change it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple, Self, TypeVar

from bot.features.holdem.rules.hand import Hand, Phase
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.lobby import LobbyGame
from bot.play.seat import Seat
from scoring.words.dictionary import Dictionary

MOST_SEATS = 8
CHIPS = 1_000
HANDS, MOST_HANDS = 6, 20
MOST_MISSES = 2


class Chair(NamedTuple):
    """What the game keeps beside a seat."""

    chips: int
    """The stack at the end of the last hand."""
    level: Level | None = None
    """A bot's level, or None for a person."""
    misses: int = 0
    out_at: int | None = None
    """The step at which the player left, or lost their last chip."""
    had: int = 0
    """The chips that the player had before going out. It ranks those who go out together."""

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
    shown: bool = False


@dataclass(frozen=True)
class Bettor(Seat):
    """A player's seat. What outlasts the game is kept here, where `forget` erases it."""

    missed_word: str | None = None
    """The best common word of the player's latest hand, if their own word did not match it."""
    unshown: tuple[Uncalled, ...] = ()
    """Once the game is over, the wins that the player may still show."""


class Nudge(StrEnum):
    """Whether the player to act has been told that it is their turn. The values are stored."""

    DUE = "due"
    SENT = "sent"
    NEEDLESS = "needless"
    """The player has done something in this turn."""


@dataclass(frozen=True, kw_only=True)
class Table(LobbyGame):
    """A game's position. A bot's seat has no player, and a seat's `played_at` is its last bet."""

    seats: tuple[Bettor, ...]
    dictionary: Dictionary = field(repr=False)
    seed: str = field(repr=False)
    """Every deal comes from the seed, so it is secret."""
    hands: int = HANDS
    bots: tuple[Level, ...] = ()
    chairs: tuple[Chair, ...] = ()
    """One for each seat, from the start of play."""
    hand: Hand | None = field(default=None, repr=False)
    dealt: int = 0
    """How many hands have been dealt."""
    step: int = 0
    """Counts the turns. A button carries the step that it was drawn for."""
    nudge: Nudge = Nudge.DUE
    first_deadline: datetime | None = None
    """What `closes_at` was, if an outage has postponed it."""
    uncalled: tuple[Uncalled, ...] = field(default=(), repr=False)
    started_at: datetime | None = None

    most_players = MOST_SEATS
    seat_type = Bettor

    @property
    def player_count(self) -> int:
        return len(self.people) + len(self.bots)

    @property
    def against_bots(self) -> bool:
        return bool(self.bots)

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

    @property
    def to_act(self) -> int | None:
        """The position of the player whose turn it is to bet."""
        hand = self.hand
        is_betting = hand is not None and hand.phase is Phase.BETTING
        return hand.players[hand.betting.actor].position if hand and is_betting else None

    @property
    def uncalled_win(self) -> Uncalled | None:
        """The latest hand's win, if a person took its pot uncalled."""
        return self.uncalled_win_in(self.dealt)

    def uncalled_win_in(self, hand_number: int) -> Uncalled | None:
        wins = (*self.uncalled, *(win for seat in self.seats for win in seat.unshown))
        return next((each for each in wins if each.number == hand_number), None)

    def stack_of(self, position: int) -> int:
        """Return the chips that a player has not bet."""
        hand = self.hand
        player = hand.player_at(position) if hand and hand.phase is not Phase.OVER else None
        if hand is None or player is None:
            return self.chairs[position].chips
        return hand.betting.stakes[player].stack

    def with_chair(self, position: int, **changes: Any) -> Self:
        chairs = list(self.chairs)
        chairs[position] = chairs[position]._replace(**changes)
        return replace(self, chairs=tuple(chairs))

    def ended(self, state: State) -> Self:
        """Return the game without its secrets, but for the wins that may yet be shown."""
        wins = [win for win in self.uncalled if not win.shown]
        seats = tuple(
            replace(seat, unshown=tuple(win for win in wins if win.position == position))
            for position, seat in enumerate(self.seats)
        )
        return replace(
            self, seats=seats, state=state, seed="", hand=None, uncalled=(), first_deadline=None
        )


T = TypeVar("T", bound=Table)
