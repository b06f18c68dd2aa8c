"""Five-letter words as poker hands.

>>> compare("woooo", "ggegg").sentence
'GGEGG wins: four Gs beat four Os.'
>>> score("upper") > score("kjsdf")
True
>>> score("müde", language="de").word
'MUEDE'

The names below, and those of `scoring.cards`, are the public interface. The rest is internal.
"""

from scoring.ladder import Category
from scoring.ranking import Decider, Group
from scoring.words.folders import BadWordFile, languages
from scoring.words.hand import Hand, MixedLanguages, score
from scoring.words.lexicon import Lexicon, lexicon
from scoring.words.lists import playable_in
from scoring.words.rack import KeyTileUnused, MissingTiles, NotInDictionary, Rack, Twist
from scoring.words.spelling import BadWord, NotALetter, WrongLength
from scoring.words.verdict import Placed, Verdict, compare, rank
from scoring.words.wilds import BadWild

__all__ = [
    "BadWild",
    "BadWord",
    "BadWordFile",
    "Category",
    "Decider",
    "Group",
    "Hand",
    "KeyTileUnused",
    "Lexicon",
    "MissingTiles",
    "MixedLanguages",
    "NotALetter",
    "NotInDictionary",
    "Placed",
    "Rack",
    "Twist",
    "Verdict",
    "WrongLength",
    "compare",
    "languages",
    "lexicon",
    "playable_in",
    "rank",
    "score",
]
