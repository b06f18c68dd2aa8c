"""A moment in a hand of Hold'em or Omaha: what each player may hold, and the known cards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from math import comb
from typing import NamedTuple

from scoring.cards import errors, notation, ranges
from scoring.cards.card import DECK, AnyCard, Card, Joker, Unsuited
from scoring.cards.hand import HOLE_CARDS, hole_size_of, require_hole_size
from scoring.cards.holding import Holding
from scoring.cards.layout import Layout
from scoring.cards.ranges import Combo

MOST_PLAYERS = 9


class Range(NamedTuple):
    combos: tuple[Combo, ...] = ()
    """The hands that a player may hold. Empty means any hand."""
    known: bool = False
    """Whether the player's exact cards were given."""


@dataclass(frozen=True)
class Spot:
    """A validated equity problem, with a range for each player. Get one from `spot_of`."""

    ranges: tuple[Range, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    hole_size: int

    @property
    def holes(self) -> tuple[Combo, ...]:
        """Each player's hole cards, or an empty tuple where they are not known."""
        return tuple(each.combos[0] if each.known else () for each in self.ranges)

    @cached_property
    def seen(self) -> frozenset[Card]:
        return frozenset((*self.board, *self.dead)).union(*self.holes)

    @property
    def unseen(self) -> list[Card]:
        return [card for card in DECK if card not in self.seen]

    def combos(self, range: Range) -> Iterable[Combo]:
        """Return the hands in a range that use no card already seen."""
        if not range.combos:
            return combinations(self.unseen, self.hole_size)
        return range.combos if range.known else filter(self.seen.isdisjoint, range.combos)

    def ways_to_hold(self, range: Range) -> int:
        if range.combos:
            return sum(1 for _ in self.combos(range))
        return comb(len(self.unseen), self.hole_size)


def spot_of(layout: Layout) -> Spot:
    """Return the spot that a layout describes, or raise `BadCards`."""
    hands = layout.hands
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise errors.WrongSpotSize(len(hands), MOST_PLAYERS)
    if layout.wild or any(isinstance(card, Joker) for hand in hands for card in hand.cards):
        raise errors.NoJokers
    board, dead, size = _plain(layout.board), _plain(layout.dead), _hole_size(layout)
    if len(board) not in (0, 3, 4, 5):
        raise errors.WrongBoardSize(len(board), 5)
    notation.require_distinct(*(hand.cards for hand in hands if hand.is_known), board, dead)
    if (needed := size * len(hands) + 5 + len(dead)) > len(DECK):
        raise errors.DeckRunsOut(needed, len(DECK))
    spot = Spot(tuple(map(_range_of, hands)), board, dead, size)
    for hand, each in zip(hands, spot.ranges, strict=True):
        if not hand.is_random and not (each.combos and spot.ways_to_hold(each)):
            raise errors.EmptyRange(str(hand))
    return spot


def _hole_size(layout: Layout) -> int:
    sized = [hand for hand in layout.hands if not hand.is_random]
    for hand in sized:
        if hand.size not in HOLE_CARDS.values():
            raise errors.WrongHoleSize(hand.cards)
        if layout.asked:
            require_hole_size(layout.asked, hand.size)
        if hand.size != sized[0].size:
            raise errors.UnevenHoles(str(hand), hand.size, sized[0].size)
    return sized[0].size if sized else hole_size_of(layout.asked or "holdem")


def _range_of(hand: Holding) -> Range:
    if hand.is_random:
        return Range()
    if hand.parts:
        return Range(ranges.union(hand.parts))
    return Range(ranges.filled_in(hand.cards), hand.is_known)


def _plain(cards: Sequence[AnyCard]) -> tuple[Card, ...]:
    for card in cards:
        if not isinstance(card, Card):
            raise errors.NeedsSuit(card) if isinstance(card, Unsuited) else errors.NoJokers()
    return tuple(card for card in cards if isinstance(card, Card))
