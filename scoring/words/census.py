"""How many of all five-letter strings make each hand, by counting rather than listing."""

from collections import Counter
from collections.abc import Sequence
from math import comb, factorial, prod

from scoring.ladder import WORDS, Category
from scoring.ranking import Group, group
from scoring.words.alphabet import alphabet_of
from scoring.words.folders import DEFAULT
from scoring.words.hand import Hand
from scoring.words.spelling import LENGTH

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


def all_strings(language: str = DEFAULT) -> int:
    """Return how many strings a language's alphabet spells."""
    return int(len(alphabet_of(language).letters) ** LENGTH)


def strings_in(category: Category, language: str = DEFAULT) -> int:
    """Return how many strings make a hand of this category."""
    alphabet = alphabet_of(language)
    alike = _choices(len(alphabet.letters), _SIZES[category])
    return _strings(category, alike, len(alphabet.straights))


def strings_beaten(hand: Hand) -> int:
    """Return how many strings of its own alphabet lose to this hand."""
    alphabet = alphabet_of(hand.language)
    ranks = hand.letters.translate(alphabet.to_ranks)
    lower = WORDS.rungs[WORDS.rungs.index(hand.category) + 1 :]
    straights = sum(straight > ranks for straight in alphabet.straights)
    alike = _strings(hand.category, _worse_alike(group(ranks), set(alphabet.ranks)), straights)
    return alike + sum(strings_in(category, hand.language) for category in lower)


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


def _worse_alike(groups: Sequence[Group[str]], unused: set[str]) -> int:
    """Count the hands with the same group sizes that lose, by the group where they first differ."""
    total = 0
    for index, (rank, size) in enumerate(groups):
        equal = sum(later.size == size for later in groups[index:])
        smaller = [later.size for later in groups[index + equal :]]
        worse = sum(other > rank for other in unused)
        total += comb(worse, equal) * _choices(len(unused) - equal, smaller)
        unused = unused - {rank}
    return total
