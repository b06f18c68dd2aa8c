"""A playing card."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from scoring.wording import Wording, later


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def symbol(self) -> str:
        return self.name[0] if self > Rank.TEN else str(self.value)

    @property
    def letter(self) -> str:
        """Its one character in a range, where a ten is T."""
        return "T" if self is Rank.TEN else self.symbol


class Suit(StrEnum):
    SPADES = "♠"
    HEARTS = "♥"
    DIAMONDS = "♦"
    CLUBS = "♣"


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank.symbol}{self.suit}"


@dataclass(frozen=True, slots=True)
class Joker:
    """Always wild."""

    def __str__(self) -> str:
        return "Joker"


@dataclass(frozen=True, slots=True)
class Unsuited:
    """A card whose suit was not given. It is part of no flush."""

    rank: Rank

    def __str__(self) -> str:
        return self.rank.symbol


AnyCard = Card | Joker | Unsuited

DECK = tuple(Card(rank, suit) for rank in reversed(Rank) for suit in Suit)
SUICIDE_KING = Card(Rank.KING, Suit.HEARTS)
ONE_EYED_JACKS = (Card(Rank.JACK, Suit.SPADES), Card(Rank.JACK, Suit.HEARTS))

STRAIGHTS = (
    *(tuple(Rank(top - step) for step in range(5)) for top in range(Rank.ACE, Rank.FIVE, -1)),
    (Rank.FIVE, Rank.FOUR, Rank.THREE, Rank.TWO, Rank.ACE),
)
"""Each from its top card down, the best first. The ace is high or low, and never wraps."""

_RANK_NAMES = {
    Rank.TWO: (later("two"), later("twos")),
    Rank.THREE: (later("three"), later("threes")),
    Rank.FOUR: (later("four"), later("fours")),
    Rank.FIVE: (later("five"), later("fives")),
    Rank.SIX: (later("six"), later("sixes")),
    Rank.SEVEN: (later("seven"), later("sevens")),
    Rank.EIGHT: (later("eight"), later("eights")),
    Rank.NINE: (later("nine"), later("nines")),
    Rank.TEN: (later("ten"), later("tens")),
    Rank.JACK: (later("jack"), later("jacks")),
    Rank.QUEEN: (later("queen"), later("queens")),
    Rank.KING: (later("king"), later("kings")),
    Rank.ACE: (later("ace"), later("aces")),
}


def written(cards: Iterable[AnyCard]) -> str:
    return " ".join(map(str, cards))


def rank_name(say: Wording, rank: Rank, plural: bool = False) -> str:
    return say(_RANK_NAMES[rank][plural])
