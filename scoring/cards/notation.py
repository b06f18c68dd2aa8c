"""Reading cards as people write them."""

import re
import unicodedata
from collections.abc import Iterable

from scoring.cards.card import (
    DECK,
    ONE_EYED_JACKS,
    SUICIDE_KING,
    AnyCard,
    Card,
    Joker,
    Rank,
    Suit,
    rank_name,
)
from scoring.cards.errors import DuplicateCard, UnknownCard, UnknownWild
from scoring.wording import ENGLISH
from scoring.words.spelling import visible

Cards = str | Iterable[AnyCard | str]
Wilds = str | Iterable[Card | str]

# The Cyrillic Т is an ace (туз), and the Latin T a ten.
_CYRILLIC = {"т": Rank.ACE, "к": Rank.KING, "д": Rank.QUEEN, "в": Rank.JACK}
_RANKS = {rank.symbol.lower(): rank for rank in Rank} | {"t": Rank.TEN} | _CYRILLIC
_SUITS = {
    mark: suit
    for suit, marks in zip(Suit, ("s♠♤", "h♥♡❤", "d♦♢", "c♣♧"), strict=True)
    for mark in marks
}
_CARD = re.compile(
    r"(?P<joker>:?(?:black_)?joker:?|jk(?![shdc♠♥♦♣])|🃏)"
    rf"|(?P<rank>{'|'.join(_RANKS)})"
    # A phone puts a space before an emoji.
    r"(?: ?:?(?P<name>spade|heart|diamond|club)s?:?| ?(?P<sign>[♠♤♥♡❤♦♢♣♧])|(?P<letter>[shdc]))",
    re.IGNORECASE,
)
_WILDS: dict[str, tuple[Card, ...]] = {
    **dict.fromkeys(("oneeyedjacks", "oneeyedjack"), ONE_EYED_JACKS),
    **dict.fromkeys(("suicideking", "suicidekings"), (SUICIDE_KING,)),
    **dict.fromkeys(("joker", "jokers", "and"), ()),
    **{
        name: tuple(card for card in DECK if card.rank is rank)
        for name, rank in (
            *_RANKS.items(),
            *(
                (rank_name(ENGLISH, rank, plural), rank)
                for rank in Rank
                for plural in (False, True)
            ),
            *((f"{rank.value}s", rank) for rank in Rank if rank <= Rank.TEN),
            ("deuces", Rank.TWO),
        )
    },
}


def read(cards: Cards) -> tuple[AnyCard, ...]:
    """Return the cards in some text, or raise `UnknownCard`. Cards already read pass through."""
    if not isinstance(cards, str):
        return tuple(
            card
            for each in cards
            for card in ((each,) if isinstance(each, Card | Joker) else read(str(each)))
        )
    text, found, position = _tidy(cards), [], 0
    while position < len(text):
        match = _CARD.match(text, position)
        if match is None:
            start = text.rfind(" ", 0, position) + 1
            raise UnknownCard(text[start:].split()[0])
        found.append(_card_of(match))
        position = match.end() + text.startswith(" ", match.end())
    return tuple(found)


def read_wild(wild: Wilds) -> frozenset[Card]:
    """Return the cards that text such as "2 suicide-king" makes wild, or raise `UnknownWild`."""
    if not isinstance(wild, str):
        each_one = ({each} if isinstance(each, Card) else read_wild(str(each)) for each in wild)
        return frozenset[Card]().union(*each_one)
    names = re.sub(r"\b(one|eyed|suicide)[- _]", r"\1", _tidy(wild).lower()).split()
    for name in names:
        if name not in _WILDS:
            raise UnknownWild(name)
    return frozenset(card for name in names for card in _WILDS[name])


def require_distinct(*groups: Iterable[AnyCard]) -> None:
    seen = set()
    for card in (card for group in groups for card in group if isinstance(card, Card)):
        if card in seen:
            raise DuplicateCard(card)
        seen.add(card)


def _tidy(text: str) -> str:
    shown = re.sub("[\ufe0e\ufe0f]", "", visible(text))
    return " ".join(unicodedata.normalize("NFKC", shown).replace(",", " ").split())


def _card_of(match: re.Match[str]) -> AnyCard:
    if match["joker"]:
        return Joker()
    suit = match["name"] or match["sign"] or match["letter"]
    return Card(_RANKS[match["rank"].casefold()], _SUITS[suit[0].casefold()])
