"""Whether a showdown can be judged although some of its cards have no suit."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

from scoring.cards import notation
from scoring.cards.card import AnyCard, Card, Joker, Suit, Unsuited
from scoring.cards.errors import SuitsMatter
from scoring.cards.hand import CardHand, plays, score
from scoring.cards.layout import Layout


def require_suits_that_matter(layout: Layout) -> None:
    """Raise `SuitsMatter` if a suit that is missing could lift one hand to another's place.

    A spot with no suits at all is about ranks, so no flush is looked for in it.
    """
    held = [hand.cards + layout.board for hand in layout.hands]
    in_play = [card for hand in layout.hands for card in hand.cards] + list(layout.board)
    bare = [card for card in in_play if isinstance(card, Unsuited)]
    seen = {card for card in (*in_play, *layout.dead) if isinstance(card, Card)}
    wild = notation.read_wild(layout.wild)
    for card in bare:  # A jack may or may not be one-eyed.
        could_be = {Card(card.rank, suit) for suit in Suit} - seen
        if could_be & wild and not _is_wild(card, wild):
            raise SuitsMatter(bare)
    if not bare or seen.isdisjoint(in_play):
        return
    flushes = [list(_flushes(cards, layout, seen, wild)) for cards in held]
    if not any(flushes):
        return
    worst = [score(cards, wild=wild, game=layout.game) for cards in held]
    wild_in_play: set[AnyCard] = {*wild, *(card for card in bare if _is_wild(card, wild))}
    best = [
        max(hand, CardHand(each, wild_in_play)) if each else hand
        for hand, each in zip(worst, flushes, strict=True)
    ]
    for one, other in permutations(range(len(held)), 2):
        if worst[one] <= worst[other] <= best[one] and worst[one] < best[one]:
            raise SuitsMatter(bare)


def _flushes(
    cards: Sequence[AnyCard], layout: Layout, seen: set[Card], wild: frozenset[Card]
) -> Iterator[list[AnyCard]]:
    """Yield each five cards of a player's that the missing suits could make a flush."""
    is_omaha = layout.game == "omaha"
    for suit in Suit:
        suited = [_in_suit(card, suit, seen) for card in cards]
        for five in plays(suited[:4], suited[4:]) if is_omaha else combinations(suited, 5):
            if all(_has_suit(card, suit) or _is_wild(card, wild) for card in five):
                yield list(five)


def _in_suit(card: AnyCard, suit: Suit, seen: set[Card]) -> AnyCard:
    if isinstance(card, Unsuited) and Card(card.rank, suit) not in seen:
        return Card(card.rank, suit)
    return card


def _has_suit(card: AnyCard, suit: Suit) -> bool:
    return isinstance(card, Card) and card.suit is suit


def _is_wild(card: AnyCard, wild: frozenset[Card]) -> bool:
    if isinstance(card, Unsuited):
        return all(Card(card.rank, suit) in wild for suit in Suit)
    return isinstance(card, Joker) or card in wild
