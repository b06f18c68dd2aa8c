"""Reading cards as people write them."""

import re
import unicodedata
from collections import Counter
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
    Unsuited,
    rank_name,
)
from scoring.cards.errors import DuplicateCard, TooManyOfARank, UnknownCard, UnknownWild
from scoring.explain import Form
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
RANK, SUIT = "|".join(_RANKS), f"[{''.join(_SUITS)}]"
_CARD = re.compile(
    rf"(?P<joker>joker|jk(?!{SUIT})|🃏)|(?P<rank>{RANK})(?P<suit>{SUIT})", re.IGNORECASE
)
_LONG_SUIT = re.compile(  # A phone puts a space before an emoji. "Got hearts" has no ten.
    rf"(?!(?<=[a-z])[a-z] [a-z])({RANK})(?: of)? ?"
    r"(?::?(spade|heart|diamond|club)s?:?|([♠♤♥♡❤♦♢♣♧]))",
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
                (rank_name(ENGLISH, rank, form), rank)
                for rank in Rank
                for form in (Form.ONE, Form.SEVERAL)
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
            for card in ((each,) if isinstance(each, AnyCard) else read(str(each)))
        )
    text, found, position = _on_one_line(cards), [], 0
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
    names = re.sub(r"\b(one|eyed|suicide)[- _]", r"\1", _on_one_line(wild).lower()).split()
    for name in names:
        if name not in _WILDS:
            raise UnknownWild(name)
    return frozenset(card for name in names for card in _WILDS[name])


def require_distinct(*groups: Iterable[AnyCard]) -> None:
    """Refuse cards that one deck could not supply."""
    cards, seen = [card for group in groups for card in group], set()
    for card in cards:
        if isinstance(card, Card):
            if card in seen:
                raise DuplicateCard(card)
            seen.add(card)
    if len(seen) < len(cards):
        ranks = Counter(card.rank for card in cards if not isinstance(card, Joker))
        for rank, count in ranks.items():
            if count > len(Suit):
                raise TooManyOfARank(rank, count)


def rank_of(text: str) -> Rank:
    return _RANKS[text.casefold()]


def suit_of(text: str) -> Suit:
    return _SUITS[text[0].casefold()]


def typed(card: AnyCard) -> str:
    """Return a card in ASCII, such as `Ah`."""
    if isinstance(card, Joker):
        return "joker"
    return card.rank.letter + ("" if isinstance(card, Unsuited) else card.suit.name[0].lower())


def tidy(text: str) -> str:
    """Return text with each suit as one character beside its rank, and only plain spaces."""
    shown = unicodedata.normalize("NFKC", re.sub("[\ufe0e\ufe0f]", "", visible(text)))
    shown = "\n".join(" ".join(line.split()) for line in shown.splitlines())
    shown = re.sub(r"(?i):?(?:black_)?joker:?", "joker", shown)
    return _LONG_SUIT.sub(lambda found: found[1] + suit_of(found[2] or found[3]), shown)


def _on_one_line(text: str) -> str:
    return " ".join(tidy(" ".join(text.replace(",", " ").split())).replace(",", " ").split())


def _card_of(match: re.Match[str]) -> AnyCard:
    return Joker() if match["joker"] else Card(rank_of(match["rank"]), suit_of(match["suit"]))
