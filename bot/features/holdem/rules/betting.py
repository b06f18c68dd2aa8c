"""No-limit betting. Players are numbered from the button's left, so the button is the last."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self


class Stake(NamedTuple):
    """One player's chips in a hand."""

    stack: int
    paid: int = 0
    """What the player has put in during the whole hand."""
    bet: int = 0
    """What the player has put in during this round of betting."""
    folded: bool = False
    faced: int | None = None
    """The bet that stood once they had last acted in this round."""

    @property
    def all_in(self) -> bool:
        return not (self.stack or self.folded)

    @property
    def reach(self) -> int:
        """The most that they could bet in this round."""
        return self.stack + self.bet

    def paying(self, chips: int) -> "Stake":
        chips = min(chips, self.stack)
        return self._replace(stack=self.stack - chips, paid=self.paid + chips, bet=self.bet + chips)


class Size(StrEnum):
    """The usual sizes of a raise. The values are what people type."""

    MINIMUM = "minimum"
    HALF_POT = "half pot"
    POT = "pot"
    ALL_IN = "all in"


def blinds_of(players: int) -> tuple[int, int]:
    """Return who posts the small blind, and who the big. Heads-up, the button posts the small."""
    return (1, 0) if players == 2 else (0, 1)


@dataclass(frozen=True)
class Betting:
    """Every player's chips in one hand, and whose turn it is."""

    stakes: tuple[Stake, ...]
    big_blind: int
    full_raise: int
    """The least that a raise must add, unless it is all in."""
    turn: int | None = None
    """The player who is to act, or None once the round of betting is over."""

    @classmethod
    def opened(cls, stacks: Sequence[int], big_blind: int) -> Self:
        small, big = blinds_of(len(stacks))
        blinds = {small: big_blind // 2, big: big_blind}
        stakes = tuple(Stake(stack).paying(blinds.get(at, 0)) for at, stack in enumerate(stacks))
        return cls(stakes, big_blind, big_blind)._after(big)

    @property
    def live(self) -> list[int]:
        return [at for at, stake in enumerate(self.stakes) if not stake.folded]

    @property
    def pot(self) -> int:
        return sum(stake.paid for stake in self.stakes)

    @property
    def top(self) -> int:
        """The bet to match.

        In the first round that is at least the whole big blind, even if its player is all in for
        less or has left. A lone player with more chips need only match what has been bet.
        """
        live = [stake for stake in self.stakes if not stake.folded]
        highest = max(stake.bet for stake in live)
        first_round = all(stake.bet == stake.paid for stake in self.stakes)
        if first_round and sum(stake.reach > highest for stake in live) > 1:
            return max(highest, self.big_blind)
        return highest

    @property
    def actor(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def owed(self) -> int:
        """What a call costs the player whose turn it is."""
        stake = self.stakes[self.actor]
        return min(stake.stack, self.top - stake.bet)

    @property
    def raises(self) -> range:
        """The totals that the player whose turn it is may raise to."""
        stake, top = self.stakes[self.actor], self.top
        # An all-in for less than a full raise gives no new raise to those who have acted.
        reopened = stake.faced is None or top - stake.faced >= self.full_raise
        answerable = any(self.stakes[at].reach > top for at in self.live if at != self.actor)
        if not (reopened and answerable and stake.reach > top):
            return range(0)
        return range(min(top + self.full_raise, stake.reach), stake.reach + 1)

    def sized(self, size: Size) -> int:
        """Return the allowed total that is nearest to a usual size. The pot includes the call."""
        allowed, pot = self.raises, self.pot + self.owed
        added = {Size.MINIMUM: 0, Size.HALF_POT: pot // 2, Size.POT: pot}.get(size, allowed[-1])
        return max(allowed[0], min(allowed[-1], self.top + added))

    def call(self) -> Self:
        """Return the betting after a call, or a check."""
        stake = self.stakes[self.actor].paying(self.owed)._replace(faced=self.top)
        return self._with(self.actor, stake)._after(self.actor)

    def raise_to(self, total: int) -> Self:
        assert total in self.raises
        stake = self.stakes[self.actor]
        raised = self._with(self.actor, stake.paying(total - stake.bet)._replace(faced=total))
        return replace(raised, full_raise=max(self.full_raise, total - self.top))._after(self.actor)

    def fold(self, player: int) -> Self:
        """Return the betting without a player. It need not be their turn."""
        folded = self._with(player, self.stakes[player]._replace(folded=True))
        return folded if self.turn is None else folded._after(self.turn - 1)

    def next_round(self) -> Self:
        stakes = tuple(stake._replace(bet=0, faced=None) for stake in self.stakes)
        return replace(self, stakes=stakes, full_raise=self.big_blind)._after(-1)

    def _with(self, player: int, stake: Stake) -> Self:
        return replace(self, stakes=(*self.stakes[:player], stake, *self.stakes[player + 1 :]))

    def _after(self, player: int) -> Self:
        """Pass the turn to the next who has something to decide, or close the round."""
        count, top, live = len(self.stakes), self.top, self.live
        able = [at for at in live if self.stakes[at].stack]
        for at in ((player + step) % count for step in range(1, count + 1)):
            stake = self.stakes[at]
            if at in able and (stake.bet < top or (stake.faced is None and able[1:])):
                return replace(self, turn=at)
        return replace(self, turn=None)._with_uncalled_bet_returned()

    def _with_uncalled_bet_returned(self) -> Self:
        *_, second, first = sorted(range(len(self.stakes)), key=lambda at: self.stakes[at].paid)
        stake = self.stakes[first]
        return self._with(first, stake.paying(self.stakes[second].paid - stake.paid))
