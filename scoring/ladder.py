"""Which kind of hand beats which, derived from facts about neighbours."""

from enum import StrEnum
from itertools import product


class Category(StrEnum):
    """A kind of hand. Compare hands, not categories: words and cards have different ladders."""

    FIVE_OF_A_KIND = "five of a kind"
    STRAIGHT_FLUSH = "straight flush"
    FOUR_OF_A_KIND = "four of a kind"
    FULL_HOUSE = "full house"
    FLUSH = "flush"
    STRAIGHT = "straight"
    THREE_OF_A_KIND = "three of a kind"
    TWO_PAIR = "two pair"
    PAIR = "pair"
    HIGH_CARD = "high card"


Chain = tuple[Category, ...]


class Ladder:
    """Everything that follows from some facts of the form "x beats y"."""

    def __init__(self, *facts: tuple[Category, Category]) -> None:
        self.facts = facts
        self.chains = _derive(facts)
        """For each pair (x, y) in which x beats y, the steps from x down to y."""
        self.rungs = sorted({category for fact in facts for category in fact}, key=self.place)
        """The categories, best first."""

    def place(self, category: Category) -> int:
        """Return how many categories beat this one."""
        return sum(loser is category for _, loser in self.chains)


def _derive(facts: tuple[tuple[Category, Category], ...]) -> dict[tuple[Category, Category], Chain]:
    """Apply one rule until nothing new follows: if x beats y and y beats z, then x beats z."""
    known: dict[tuple[Category, Category], Chain] = {fact: fact for fact in facts}
    while derived := {
        (x, z): (*known[x, y], z)
        for (x, y), (also_y, z) in product(known, facts)
        if y is also_y and (x, z) not in known
    }:
        known |= derived
    return known


WORDS = Ladder(
    (Category.FIVE_OF_A_KIND, Category.FOUR_OF_A_KIND),
    (Category.FOUR_OF_A_KIND, Category.FULL_HOUSE),
    (Category.FULL_HOUSE, Category.STRAIGHT),
    (Category.STRAIGHT, Category.THREE_OF_A_KIND),
    (Category.THREE_OF_A_KIND, Category.TWO_PAIR),
    (Category.TWO_PAIR, Category.PAIR),
    (Category.PAIR, Category.HIGH_CARD),
)

CARDS = Ladder(
    (Category.FIVE_OF_A_KIND, Category.STRAIGHT_FLUSH),  # Only with a wild card.
    (Category.STRAIGHT_FLUSH, Category.FOUR_OF_A_KIND),
    (Category.FOUR_OF_A_KIND, Category.FULL_HOUSE),
    (Category.FULL_HOUSE, Category.FLUSH),
    (Category.FLUSH, Category.STRAIGHT),
    (Category.STRAIGHT, Category.THREE_OF_A_KIND),
    (Category.THREE_OF_A_KIND, Category.TWO_PAIR),
    (Category.TWO_PAIR, Category.PAIR),
    (Category.PAIR, Category.HIGH_CARD),
)
