"""How many of all five-letter strings make each hand, by counting rather than listing."""

from collections import Counter
from collections.abc import Sequence
from math import comb, factorial, prod
from string import ascii_uppercase

from scoring.ladder import WORDS, Category
from scoring.words.hand import STRAIGHTS, Hand
from scoring.words.spelling import LENGTH

ALL_STRINGS: int = 26**LENGTH

_SIZES = {
    Category.FIVE_OF_A_KIND: (5,),
    Category.FOUR_OF_A_KIND: (4, 1),
    Category.FULL_HOUSE: (3, 2),
    Category.STRAIGHT: (1, 1, 1, 1, 1),
    Category.THREE_OF_A_KIND: (3, 1, 1),
    Category.TWO_PAIR: (2, 2, 1),
    Category.PAIR: (2, 1, 1, 1),
    Category.HIGH_CARD: (1, 1, 1, 1, 1),
}


def strings_in(category: Category) -> int:
    """Return how many strings make a hand of this category."""
    return _strings(category, _choices(26, _SIZES[category]), len(STRAIGHTS))


def strings_beaten(hand: Hand) -> int:
    """Return how many strings lose to this hand."""
    lower = WORDS.rungs[WORDS.rungs.index(hand.category) + 1 :]
    straights = sum(straight > hand.letters for straight in STRAIGHTS)
    return sum(map(strings_in, lower)) + _strings(hand.category, _worse_alike(hand), straights)


def _strings(category: Category, alike: int, straights: int) -> int:
    """Turn a count of hands with the category's group sizes into a count of its strings."""
    hands = {Category.STRAIGHT: straights, Category.HIGH_CARD: alike - straights}
    orders = factorial(LENGTH) // prod(map(factorial, _SIZES[category]))
    return hands.get(category, alike) * orders


def _choices(letters: int, sizes: Sequence[int]) -> int:
    """Count the ways to give each of these groups its own letter."""
    ways = 1
    for groups in Counter(sizes).values():
        ways *= comb(letters, groups)
        letters -= groups
    return ways


def _worse_alike(hand: Hand) -> int:
    """Count the hands with the same group sizes that lose, by the group where they first differ."""
    groups, unused, total = hand.groups, set(ascii_uppercase), 0
    for index, group in enumerate(groups):
        equal = sum(later.size == group.size for later in groups[index:])
        smaller = [later.size for later in groups[index + equal :]]
        worse = sum(letter > group.value for letter in unused)
        total += comb(worse, equal) * _choices(len(unused) - equal, smaller)
        unused.remove(group.value)
    return total
