"""Five-letter words as poker hands.

>>> compare("woooo", "ggegg").sentence
'GGEGG wins: four Gs beat four Os.'
>>> score("upper") > score("kjsdf")
True

The names below, and those of `scoring.cards`, are the public interface. The rest is internal.
"""

from scoring.ladder import Category
from scoring.ranking import Decider, Group
from scoring.words.hand import Hand, score
from scoring.words.spelling import BadWord, NotALetter, WrongLength
from scoring.words.verdict import Verdict, compare

__all__ = [
    "BadWord",
    "Category",
    "Decider",
    "Group",
    "Hand",
    "NotALetter",
    "Verdict",
    "WrongLength",
    "compare",
    "score",
]
