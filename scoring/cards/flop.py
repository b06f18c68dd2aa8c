"""Reading a flop: its texture, and the cards that would improve a hand."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from scoring.cards.card import DECK, STRAIGHTS, Card
from scoring.cards.hand import CardHand, plays
from scoring.ladder import CARDS, Category


class Texture(NamedTuple):
    most_of_a_rank: int
    most_of_a_suit: int
    connected: bool
    """Whether two hole cards could make a straight with the flop."""


def texture(flop: Sequence[Card]) -> Texture:
    ranks, suits = Counter(card.rank for card in flop), Counter(card.suit for card in flop)
    connected = len(ranks) == 3 and any(ranks.keys() <= set(run) for run in STRAIGHTS)
    return Texture(max(ranks.values()), max(suits.values()), connected)


def improvements(hole: Sequence[Card], board: Sequence[Card]) -> dict[Category, list[Card]]:
    """Return the next cards that would lift a hand to a better category, best category first.

    A card that only pairs the board helps everyone alike, so below a straight it is left out.
    """
    now = CARDS.place(CardHand(plays(hole, board)).category)
    outs: dict[Category, list[Card]] = {category: [] for category in CARDS.rungs[:now]}
    made = CARDS.rungs[: CARDS.place(Category.THREE_OF_A_KIND)]
    for card in DECK:
        if card not in (*hole, *board):
            category = CardHand(plays(hole, [*board, card])).category
            if category in outs and (category in made or card.rank in {own.rank for own in hole}):
                outs[category].append(card)
    return {category: cards for category, cards in outs.items() if cards}
