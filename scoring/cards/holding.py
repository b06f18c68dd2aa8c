"""One player's hand as typed: cards, bare ranks, a range, a list of ranges, or `random`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scoring.cards import notation, ranges
from scoring.cards.card import AnyCard, Card, Joker, Unsuited, written
from scoring.cards.errors import UnknownCard, UnsupportedRange
from scoring.cards.notation import RANK, SUIT, rank_of, suit_of
from scoring.cards.ranges import Part, Span

RANDOM = Span("random", ())

_ANYTHING = ("random", "any", "any2", "anytwo", "xx")
_PIECE = re.compile(rf"(joker|jk(?!{SUIT})|🃏)|({RANK})({SUIT}|x)?", re.IGNORECASE)
_SUITS_LAST = re.compile(rf"((?:{RANK}){{2,}})({SUIT}{{2,}})", re.IGNORECASE)


class Holding(NamedTuple):
    cards: tuple[AnyCard, ...] = ()
    parts: tuple[Part, ...] = ()
    """The items of a range. A holding has either these or `cards`."""
    name: str = ""
    """The player's label, as typed."""

    def __str__(self) -> str:
        if self.parts:
            return ", ".join(map(_compact, self.parts))
        return _compact(self.cards) if self.lacks_suits else written(self.cards)

    @property
    def typed(self) -> str:
        """Text that parses back to this holding."""
        if self.parts or self.lacks_suits:
            return str(self)
        return "".join(map(notation.typed, self.cards))

    @property
    def size(self) -> int:
        return 2 if self.parts else len(self.cards)

    @property
    def is_random(self) -> bool:
        return self.parts == (RANDOM,)

    @property
    def is_known(self) -> bool:
        return not (self.parts or self.lacks_suits)

    @property
    def lacks_suits(self) -> bool:
        return any(isinstance(card, Unsuited) for card in self.cards)


def read_holding(hand: notation.Cards) -> Holding:
    """Parse one of the hands given to `equity`."""
    if not isinstance(hand, str):
        return Holding(notation.read(hand))
    words = notation.tidy(hand).replace(",", " ").split()
    parts = [part for word in words for part in read_word(word)]
    two_each = all(len(cards_in([part])) == 2 for part in parts)
    return as_list(parts) if parts[1:] and two_each and is_vague(parts) else as_one(parts)


def read_word(word: str) -> list[Part]:
    """Return the range or the cards in one word. Hyphens or slashes may separate cards."""
    if word.lower() in _ANYTHING:
        return [RANDOM]
    if span := ranges.read_span(word):
        return [span]
    found = [_cards_of(piece) for piece in re.split("[-/]", word)]
    if all(found) and not (re.search(r"(?i)x.*x", word) and len(cards_in(found)) == 2):
        return list(found)
    raise (UnsupportedRange if ranges.looks_like_one(word) else UnknownCard)(word)


def as_one(parts: Sequence[Part], name: str = "") -> Holding:
    """Return the parts as one hand, or as a list of ranges if any part is a range."""
    if any(isinstance(part, Span) for part in parts):
        return as_list(parts, name)
    return Holding(cards_in(parts), name=name)


def as_list(parts: Sequence[Part], name: str = "") -> Holding:
    for part in parts:
        misfit = part == RANDOM and parts[1:] if isinstance(part, Span) else len(part) != 2
        if misfit or any(isinstance(card, Joker) for card in cards_in([part])):
            raise UnsupportedRange(" ".join(map(_compact, parts)))
    return Holding(parts=tuple(parts), name=name)


def cards_in(parts: Sequence[Part]) -> tuple[AnyCard, ...]:
    return tuple(card for part in parts if not isinstance(part, Span) for card in part)


def is_vague(parts: Sequence[Part]) -> bool:
    """Return whether any part stands for more than one hand."""
    return any(isinstance(part, Span) or Holding(part).lacks_suits for part in parts)


def _cards_of(word: str) -> tuple[AnyCard, ...]:
    if apart := _SUITS_LAST.fullmatch(word):
        ranks = re.findall(RANK, apart[1], re.IGNORECASE)
        if len(ranks) == len(apart[2]):
            return tuple(map(Card, map(rank_of, ranks), map(suit_of, apart[2])))
    pieces = _PIECE.findall(word)
    if any(rank and not suit for _, rank, suit in pieces):  # Among bare ranks, JK is two more.
        pieces = [
            each
            for piece in pieces
            for each in (
                [("", rank, "") for rank in piece[0]] if piece[0].lower() == "jk" else [piece]
            )
        ]
    if "".join(map("".join, pieces)) != word:
        return ()
    bare = [not (joker or suit) for joker, _, suit in pieces]
    if any(suit for at, (_, _, suit) in enumerate(pieces) if any(bare[:at])):
        return ()  # In AKh, the suit may be meant for both.
    return tuple(_card_of(*piece) for piece in pieces)


def _card_of(joker: str, rank: str, suit: str) -> AnyCard:
    if joker:
        return Joker()
    return Unsuited(rank_of(rank)) if suit in "xX" else Card(rank_of(rank), suit_of(suit))


def _compact(part: Part) -> str:
    if isinstance(part, Span):
        return str(part)
    mark = "x" if any(isinstance(card, Card) for card in part) else ""
    text = "".join(notation.typed(card) + mark * isinstance(card, Unsuited) for card in part)
    return text.replace("JK", "J-K")  # JK would be read as a joker.
