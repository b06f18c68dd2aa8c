"""Many showdowns at once: boards and hole cards as arrays that broadcast together."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

import numpy as np

from scoring.cards.arrays.tables import MASKS, RANKS, Array, Tables, id_of
from scoring.cards.card import Card, Rank, Suit

NO_SUIT = 52

_SUITS = list(Suit)
_RANK, _BIT = np.arange(52) % RANKS, 1 << np.arange(52, dtype=np.int64)
_ONE_OF_SUIT = 1 << 3 * (np.arange(52) // RANKS)
_FLUSH_SUIT = np.full(1 << 12, NO_SUIT)
for _suit in range(4):
    _FLUSH_SUIT[np.arange(1 << 12) >> 3 * _suit & 7 >= 3] = RANKS * _suit


class Boards(NamedTuple):
    ranks: Any
    """The multiset id of the board's five ranks."""
    shift: Any
    """The bit offset of the suit that the board has three or more of, or `NO_SUIT`."""
    mask: Any
    """The mask of the board's ranks in that suit."""


class Holes(NamedTuple):
    bits: Any
    twos: Sequence[Any]
    """The multiset id of each two ranks that may play: one for Hold'em, and six for Omaha."""


def codes_of(cards: Iterable[Card]) -> list[int]:
    return [RANKS * _SUITS.index(card.suit) + card.rank - Rank.TWO for card in cards]


def bits_of(cards: Iterable[Any]) -> Any:
    """Return cards as a bit set. Each card may be an array, and then so is the result."""
    return reduce(np.bitwise_or, map(_BIT.take, cards), np.int64(0))


def boards_of(tables: Tables, cards: Sequence[Any]) -> Boards:
    shift = _FLUSH_SUIT.take(sum(map(_ONE_OF_SUIT.take, cards)))
    ranks = id_of(tables.grown, map(_RANK.take, cards))
    return Boards(ranks, shift, bits_of(cards) >> shift & MASKS - 1)


def holes_of(tables: Tables, cards: Sequence[Any] | Array) -> Holes:
    ranks = list(map(_RANK.take, cards))
    return Holes(bits_of(cards), [id_of(tables.grown, two) for two in combinations(ranks, 2)])


def strengths(tables: Tables, boards: Boards, holes: Holes) -> Any:
    held, rows = holes.bits >> boards.shift & MASKS - 1, boards.ranks * tables.holdem.shape[1]
    if len(holes.twos) == 1:
        plain = tables.holdem.take(rows + holes.twos[0])
        return np.maximum(plain, tables.flush.take(boards.mask | held))
    best = reduce(np.maximum, (tables.omaha.take(rows + two) for two in holes.twos))
    held = np.broadcast_to(held, best.shape)
    suited = np.nonzero(held & held - 1)
    masks = np.broadcast_to(boards.mask, best.shape)[suited]
    flushes = tables.omaha_flush[masks, tables.twos[held[suited]].T].max(axis=0)
    best[suited] = np.maximum(best[suited], flushes)
    return best


class Pots:
    """Counts run-outs: `won[player, n]` is how many the player wins in a split between n."""

    def __init__(self, players: int) -> None:
        self.total = 0
        self.won = np.zeros((players, players + 1))

    def add(self, strengths: Sequence[Array], weights: Any) -> None:
        best = reduce(np.maximum, strengths)
        winning = [(each == best).ravel() for each in strengths]
        weights = np.broadcast_to(weights, best.shape).ravel()
        ways = reduce(np.add, (each.view(np.uint8) for each in winning))
        split = np.flatnonzero(ways > 1)
        for won, wins in zip(self.won, winning, strict=True):
            shared = np.bincount(ways[split], weights[split] * wins[split], len(won))
            won += shared
            won[1] += (weights * wins).sum() - shared.sum()
        self.total += int(weights.sum())

    def equities(self, power: int = 1) -> Array:
        shares = 1 / np.arange(1, self.won.shape[1]) ** power
        mean: Array = (self.won[:, 1:] * shares).sum(axis=1) / self.total
        return mean

    @property
    def margin(self) -> float:
        """The widest 95% margin of error, if the run-outs are a sample."""
        variance = (self.equities(2) - self.equities() ** 2).max()
        # By the rule of three, what was never seen may yet happen three times in so many.
        return max(1.96 * sqrt(max(0.0, variance) / self.total), 3 / self.total)
