"""Everything about one game, as it stands. `bot_seats`, `turns` and `flow` change it."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple, Self, TypeVar

from bot.features.holdem.rules.hand import Hand, Phase
from bot.play.bot_levels import Level
from bot.play.game import State
from bot.play.lobby import LobbyGame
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


@dataclass(frozen=True, kw_only=True)
class Table(LobbyGame):
    """A game's position. A bot's seat has no player, and a seat's `played_at` is its last bet."""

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
    first_deadline: datetime | None = None
    """What `closes_at` was, if an outage has postponed it."""
    uncalled: tuple[Uncalled, ...] = field(default=(), repr=False)
    started_at: datetime | None = None

    most_players = MOST_SEATS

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

    def with_chair(self, position: int, **changes: Any) -> Self:
        chairs = list(self.chairs)
        chairs[position] = chairs[position]._replace(**changes)
        return replace(self, chairs=tuple(chairs))

    def ended(self, state: State) -> Self:
        """Return the game without its secrets, which nothing needs any more."""
        return replace(self, state=state, seed="", hand=None, uncalled=(), first_deadline=None)


T = TypeVar("T", bound=Table)
