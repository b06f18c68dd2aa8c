"""A playing card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from scoring.explain import Form
from scoring.wording import Wording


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
        """The rank as one character, as in a range, where a ten is T."""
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
    """A joker, which is always wild."""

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
"""Every straight's ranks from the top down, best first. The ace is high or low, and never wraps."""

_RANK_NAMES = {
    Rank.TWO: ("two", "twos"),
    Rank.THREE: ("three", "threes"),
    Rank.FOUR: ("four", "fours"),
    Rank.FIVE: ("five", "fives"),
    Rank.SIX: ("six", "sixes"),
    Rank.SEVEN: ("seven", "sevens"),
    Rank.EIGHT: ("eight", "eights"),
    Rank.NINE: ("nine", "nines"),
    Rank.TEN: ("ten", "tens"),
    Rank.JACK: ("jack", "jacks"),
    Rank.QUEEN: ("queen", "queens"),
    Rank.KING: ("king", "kings"),
    Rank.ACE: ("ace", "aces"),
}


def written(cards: Iterable[AnyCard]) -> str:
    return " ".join(map(str, cards))


def rank_name(say: Wording, rank: Rank, form: Form = Form.ONE) -> str:
    return say.within(form, _RANK_NAMES[rank][form.is_plural])


def inflected() -> Iterator[tuple[str, str]]:
    """Yield each rank's name in each grammatical form, as (context, text) for the catalogues."""
    return ((form, names[form.is_plural]) for form in Form for names in _RANK_NAMES.values())
