"""Real poker hands, scored and explained in the same way as words.

>>> score("As Ks Qs Js Ts").name
'a royal flush'
>>> compare("Ah Kh", "Ad Qd", board="As 7c 7d 2h 3s").sentence
'A♥ K♥ wins: both have two pair, aces and sevens, then king beats queen.'
"""

from scoring.cards.card import Card, Joker, Rank, Suit
from scoring.cards.equity import Equity, Share, equity
from scoring.cards.errors import BadCards
from scoring.cards.hand import CardHand, score
from scoring.cards.verdict import CardVerdict, compare

__all__ = [
    "BadCards",
    "Card",
    "CardHand",
    "CardVerdict",
    "Equity",
    "Joker",
    "Rank",
    "Share",
    "Suit",
    "compare",
    "equity",
    "score",
]
