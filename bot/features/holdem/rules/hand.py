"""One hand: its tiles, three rounds of betting, a last call for words, and the showdown."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from bot.features.holdem.rules.bag import BOARD, Deal
from bot.features.holdem.rules.betting import Betting
from bot.features.holdem.rules.pots import Pot, pots
from scoring import Hand as Word
from scoring import score
from scoring.words.folders import DEFAULT

FIRST_BIG_BLIND = 50
HANDS_A_LEVEL = 2
ACTIONS_KEPT = 5


class Phase(StrEnum):
    """How far a hand has come. The values are stored."""

    BETTING = "betting"
    LAST_CALL = "last call"
    OVER = "over"


class Bet(StrEnum):
    """What a hand's history can show: a bet, a missed turn or a new tile. The values are stored."""

    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"
    ALL_IN = "all in"
    FOLD = "fold"
    LATE_CHECK = "late check"
    LATE_FOLD = "late fold"
    LEAVE = "leave"
    TILE = "tile"


class Action(NamedTuple):
    kind: Bet
    player: int = 0
    number: int = 0
    """Chips or, for a new tile, how many then show."""


class Entered(NamedTuple):
    """A word that a player entered, for their record."""

    word: str
    tiles_shown: int


class Player(NamedTuple):
    position: int
    """The position of the player's seat."""
    tiles: str
    word: str | None = None
    """The player's best word so far."""
    showing: bool = False
    """Whether the player stands on their word."""
    entered: tuple[Entered, ...] = ()


def big_blind_in(number: int) -> int:
    return FIRST_BIG_BLIND << (number - 1) // HANDS_A_LEVEL


@dataclass(frozen=True)
class Hand:
    """One hand's position. A "player" here is an index into `players`."""

    number: int
    players: tuple[Player, ...]
    """In the order of betting."""
    whole_board: str
    betting: Betting
    street: int = 0
    phase: Phase = Phase.BETTING
    actions: tuple[Action, ...] = ()
    language: str = DEFAULT

    @classmethod
    def dealt(
        cls,
        number: int,
        positions: Sequence[int],
        stacks: Sequence[int],
        deal: Deal,
        language: str = DEFAULT,
    ) -> Self:
        betting = Betting.opened(stacks, big_blind_in(number))
        return cls(
            number, tuple(map(Player, positions, deal.held)), deal.board, betting, language=language
        )._moved_on()

    @property
    def board(self) -> str:
        """The tiles that show."""
        return self.whole_board[: BOARD[self.street]]

    @property
    def contested(self) -> bool:
        return len(self.betting.live) > 1

    @property
    def awaited(self) -> list[int]:
        """The players who have to act before the hand can go on."""
        if self.phase is Phase.LAST_CALL:
            return [at for at in self.betting.live if not self.players[at].showing]
        return [self.betting.actor] if self.phase is Phase.BETTING else []

    @property
    def pots(self) -> list[Pot]:
        return pots(self.betting.stakes, self.strength)

    @property
    def winnings(self) -> list[int]:
        won = self.pots
        return [sum(pot.shares.get(at, 0) for pot in won) for at in range(len(self.players))]

    def scored(self, word: str) -> Word:
        return score(word, language=self.language)

    def strength(self, player: int) -> tuple[object, ...]:
        """Return what ranks a player. No word loses to any word."""
        word = self.players[player].word
        return (self.scored(word),) if word else ()

    def player_at(self, position: int) -> int | None:
        return next((at for at, each in enumerate(self.players) if each.position == position), None)

    def call(self) -> Self:
        betting, player = self.betting, self.betting.actor
        stake, kind = betting.stakes[player], Bet.CALL if betting.owed else Bet.CHECK
        if betting.owed == stake.stack:
            return self._after(Action(Bet.ALL_IN, player, stake.reach), betting.call())
        return self._after(Action(kind, player, betting.owed), betting.call())

    def raise_to(self, total: int) -> Self:
        betting, kind = self.betting, Bet.RAISE if self.betting.top else Bet.BET
        kind = Bet.ALL_IN if total == betting.raises[-1] else kind
        return self._after(Action(kind, betting.actor, total), betting.raise_to(total))

    def fold(self, player: int, kind: Bet = Bet.FOLD) -> Self:
        return self._after(Action(kind, player), self.betting.fold(player))

    def miss(self) -> Self:
        """Return the hand after a turn that its player did not take."""
        betting = self.betting
        if betting.owed:
            return self.fold(betting.actor, Bet.LATE_FOLD)
        return self._after(Action(Bet.LATE_CHECK, betting.actor), betting.call())

    def enter(self, player: int, word: str) -> Self:
        """Return the hand with an accepted word kept, if it is the player's best."""
        theirs = self.players[player]
        if all(self.scored(each.word).word != self.scored(word).word for each in theirs.entered):
            theirs = theirs._replace(entered=(*theirs.entered, Entered(word, len(self.board))))
        better = (self.scored(word),) > self.strength(player)
        return self._with(player, theirs._replace(word=word) if better else theirs)

    def erase_word(self, player: int) -> Self:
        return self._with(player, self.players[player]._replace(word=None, entered=()))

    def show(self, player: int) -> Self:
        return self._with(player, self.players[player]._replace(showing=True))._moved_on()

    def _with(self, at: int, player: Player) -> Self:
        return replace(self, players=(*self.players[:at], player, *self.players[at + 1 :]))

    def _after(self, action: Action, betting: Betting) -> Self:
        actions = (*self.actions, action)[-ACTIONS_KEPT:]
        return replace(self, betting=betting, actions=actions)._moved_on()

    def _moved_on(self) -> Self:
        """Deal and call time, for as long as nobody has anything to decide."""
        if self.phase is Phase.OVER:
            return self
        if not self.contested:
            return replace(self, phase=Phase.OVER)
        if self.phase is Phase.LAST_CALL:
            return self if self.awaited else replace(self, phase=Phase.OVER)
        if self.betting.turn is not None:
            return self
        if self.board == self.whole_board:
            return replace(self, phase=Phase.LAST_CALL)
        street = self.street + 1
        tile = Action(Bet.TILE, number=BOARD[street])
        return replace(self, street=street)._after(tile, self.betting.next_round())
