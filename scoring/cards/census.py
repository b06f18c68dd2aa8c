"""How many of all five-card hands fall in each category."""

from math import comb

from scoring.cards.card import STRAIGHTS, Rank, Suit
from scoring.ladder import Category

_RANKS, _SUITS = len(Rank), len(Suit)

ALL_HANDS = comb(_RANKS * _SUITS, 5)
ROYAL_FLUSHES = _SUITS


def hands_in(category: Category) -> int:
    """Return how many hands make this category, from a deck with nothing wild."""
    runs, ragged = len(STRAIGHTS), comb(_RANKS, 5) - len(STRAIGHTS)
    mixed_suits: int = _SUITS**5 - _SUITS
    four, three, two = (_RANKS * comb(_SUITS, size) for size in (4, 3, 2))
    return {
        Category.FIVE_OF_A_KIND: 0,
        Category.STRAIGHT_FLUSH: runs * _SUITS,
        Category.FOUR_OF_A_KIND: four * _kickers(1, _RANKS - 1),
        Category.FULL_HOUSE: three * (_RANKS - 1) * comb(_SUITS, 2),
        Category.FLUSH: ragged * _SUITS,
        Category.STRAIGHT: runs * mixed_suits,
        Category.THREE_OF_A_KIND: three * _kickers(2, _RANKS - 1),
        Category.TWO_PAIR: comb(_RANKS, 2) * comb(_SUITS, 2) ** 2 * _kickers(1, _RANKS - 2),
        Category.PAIR: two * _kickers(3, _RANKS - 1),
        Category.HIGH_CARD: ragged * mixed_suits,
    }[category]


def _kickers(count: int, ranks_left: int) -> int:
    suits: int = _SUITS**count
    return comb(ranks_left, count) * suits
