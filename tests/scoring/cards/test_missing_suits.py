from contextlib import suppress
from itertools import product
from random import Random

import pytest

from scoring.cards import BadCards, Card, Rank, Suit, compare
from scoring.cards.card import DECK, Unsuited
from scoring.cards.errors import SuitsMatter
from scoring.cards.grammar import read_layout
from scoring.cards.holding import Holding
from scoring.cards.layout import Layout
from scoring.cards.missing_suits import require_suits_that_matter


@pytest.mark.parametrize(
    "text",
    [
        "AK vs QQ on 2s 7s Js 3s 9s",
        "AK vs QQ on 2s 7s Js",
        "AhKh vs QsQd on Q 7 2",
        "AKQJ vs 9988 on 2s 7s 4s",
        "AK vs QQ on 2s 7s joker",
        "AJ vs KK on J72 wild one-eyed jacks",
        "AhKhQh9h2x vs 33456",
    ],
)
def test_suits_that_could_change_the_result_are_asked_for(text):
    with pytest.raises(SuitsMatter):
        require_suits_that_matter(read_layout(text))


@pytest.mark.parametrize(
    "text",
    [
        "KQ vs AJ on K 7 2 9 4",
        "AhKh vs QQ on 2c 7d Js 3s 9h",
        "AA vs KK on 2s 7s Js",
        "AK vs 77 on 2s 7s Js Jd 7d",
        "AAAA vs KKKK on 2s 7s 4s",
        "AK vs QQ on K72 wild 2",
    ],
)
def test_suits_that_could_not_are_not_asked_for(text):
    require_suits_that_matter(read_layout(text))


def places_of(cards):
    return compare(cards[:2], cards[2:4], board=cards[4:]).places


def test_a_result_that_is_given_holds_whatever_the_missing_suits_are():
    random, answered = Random(1), 0
    deck = [
        card for card in DECK if card.suit in (Suit.SPADES, Suit.HEARTS) or card.rank is Rank.ACE
    ]
    for _ in range(60):
        cards, hidden = random.sample(deck, 9), random.sample(range(9), 2)
        given = [Unsuited(each.rank) if at in hidden else each for at, each in enumerate(cards)]
        hands = Holding(tuple(given[:2])), Holding(tuple(given[2:4]))
        with suppress(SuitsMatter):
            require_suits_that_matter(Layout(hands, tuple(given[4:])))
            answered, places = answered + 1, places_of(given)
            for suits in product(Suit, repeat=2):
                for at, suit in zip(hidden, suits, strict=True):
                    cards[at] = Card(cards[at].rank, suit)
                with suppress(BadCards):
                    assert places_of(cards) == places
    assert 10 < answered < 50
