"""Hold'em ranges, such as AKs, QQ+ and 22-99, and the hands that they stand for."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from scoring.cards.card import AnyCard, Card, Joker, Rank, Suit
from scoring.cards.errors import UnsupportedRange
from scoring.cards.notation import RANK, rank_of

Combo = tuple[Card, ...]

_START = rf"({RANK})({RANK})([so]?)"
_RANGE = re.compile(rf"{_START}(?:(\+)|-{_START})?", re.IGNORECASE)
_LIKE_ONE = re.compile(
    rf"(?=.*[+%x]|(?:{RANK}){{2}}.*o$|.*:)(?:{RANK}|[shdcxo01+%:.-])+|(?:top)?\d+%"
    rf"|(?:{RANK}){{4}}(?:ds|ss|r)"
    rf"|(?:{RANK}){{2}}[so]?-(?:(?:{RANK})[so]?)?",
    re.IGNORECASE,
)


class _Start(NamedTuple):
    """A starting hand."""

    high: Rank
    low: Rank
    suits: str
    """Either "s" for suited, "o" for offsuit, or nothing for both."""

    def __str__(self) -> str:
        return f"{self.high.letter}{self.low.letter}{self.suits}"

    @property
    def combos(self) -> list[Combo]:
        return [
            (Card(self.high, one), Card(self.low, other))
            for one, other in product(Suit, repeat=2)
            if self.suits in ("", "s" if one is other else "o")
        ]


class Span(NamedTuple):
    """One range in shorthand, such as AKs, QQ+ or 22-99. Two bare ranks are cards instead."""

    text: str
    starts: tuple[_Start, ...]

    def __str__(self) -> str:
        return self.text


Part = Span | tuple[AnyCard, ...]
"""One item in a list such as TT+, AKs, AQ, 7h6h."""


def read_span(word: str) -> Span | None:
    """Return the range in a word, or None if it is something else, such as two bare ranks."""
    found = _RANGE.fullmatch(word)
    if not found or not (found[3] or found[4] or found[5]):
        return None
    first = _start_of(*found.group(1, 2, 3))
    high, low, suits = first
    if high is low and suits:
        raise UnsupportedRange(word)
    if found[5]:
        last = _start_of(*found.group(5, 6, 7))
        if last.suits != suits or (high is low) != (last.high is last.low):
            raise UnsupportedRange(word)
        text = f"{first}-{last}"
    elif found[4]:
        top = Rank.ACE if high is low else Rank(high - 1)
        last, text = _Start(top if high is low else high, top, suits), f"{first}+"
    else:
        return Span(str(first), (first,))
    lows = range(min(low, last.low), max(low, last.low) + 1)
    if last.high is high:
        return Span(text, tuple(_Start(high, Rank(each), suits) for each in lows))
    if last.high - last.low != high - low:
        raise UnsupportedRange(word)
    return Span(text, tuple(_Start(Rank(each + high - low), Rank(each), suits) for each in lows))


def looks_like_one(word: str) -> bool:
    """Return whether a word that cannot be read was meant as a range."""
    return bool(_LIKE_ONE.fullmatch(word))


def union(parts: Iterable[Part]) -> tuple[Combo, ...]:
    every: list[Combo] = []
    for part in parts:
        if isinstance(part, Span):
            every += [combo for start in part.starts for combo in start.combos]
        else:
            every += filled_in(part)
    return _each_once(every)


def filled_in(cards: Sequence[AnyCard]) -> tuple[Combo, ...]:
    """Return each way to give suits to the cards that have none."""
    choices = [
        [card] if isinstance(card, Card) else [Card(card.rank, suit) for suit in Suit]
        for card in cards
        if not isinstance(card, Joker)
    ]
    return _each_once(product(*choices)) if len(choices) == len(cards) else ()


def _each_once(combos: Iterable[Combo]) -> tuple[Combo, ...]:
    distinct = {frozenset(combo): combo for combo in combos if len(set(combo)) == len(combo)}
    return tuple(distinct.values())


def _start_of(one: str, other: str, suits: str) -> _Start:
    low, high = sorted(map(rank_of, (one, other)))
    return _Start(high, low, "o" if suits.lower() == "o" else suits and "s")
