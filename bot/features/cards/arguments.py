"""Reading what follows `deal` and `why`."""

import re
from functools import cache, partial
from typing import NamedTuple

from bot.features.cards.mistakes import UnknownCategory, UnknownDeal
from bot.language.catalogue import DEFAULT, read_language
from bot.language.vocabulary import BETWEEN, CARDS, spellings, vocabulary
from bot.messaging import reading
from bot.messaging.command import Arguments
from bot.messaging.mistakes import TwoAnswers
from bot.messaging.request import Request
from scoring import Category
from scoring.cards.hand import HOLE_CARDS
from scoring.explain import category_label, category_phrase

_FILLER = ("card", "cards", "with", "texas")
_NAMERS = (category_label, category_phrase, partial(category_phrase, beaten=True))
_BETWEEN = re.compile(r"\b(?:vs|v|versus|beats?|over|and|or)\b", re.IGNORECASE)
_CATEGORIES = {category.replace(" ", ""): category for category in Category} | {
    "royalflush": Category.STRAIGHT_FLUSH,
    "5ofakind": Category.FIVE_OF_A_KIND,
    "4ofakind": Category.FOUR_OF_A_KIND,
    "quads": Category.FOUR_OF_A_KIND,
    "boat": Category.FULL_HOUSE,
    "3ofakind": Category.THREE_OF_A_KIND,
    "trips": Category.THREE_OF_A_KIND,
    "set": Category.THREE_OF_A_KIND,
    "2pair": Category.TWO_PAIR,
    "twopairs": Category.TWO_PAIR,
    "onepair": Category.PAIR,
}


class Question(NamedTuple):
    """The two kinds of hand that `why` is asked to compare."""

    first: Category
    second: Category
    royals: int
    """How many of the two were called a royal flush."""


def deal(request: Request, text: str) -> Arguments:
    text = re.sub(r"hold\W?em", "holdem", text.lower())
    arguments: dict[str, object] = {}
    for word in reading.arguments(re.sub(r"-(?=\d)", "−", text), *_FILLER):
        if word in HOLE_CARDS:
            _set_once(arguments, "game", word)
        elif re.fullmatch(r"−?\d{1,9}", word):
            _set_once(arguments, "count", int(word.replace("−", "-")))
        elif word in ("joker", "jokers"):
            arguments["jokers"] = True
        else:
            raise UnknownDeal(word, ("jokers", *HOLE_CARDS))
    return arguments


def _set_once(arguments: dict[str, object], name: str, value: object) -> None:
    if arguments.setdefault(name, value) != value:
        raise TwoAnswers(str(arguments[name]), str(value))


def question(request: Request, text: str) -> Question | None:
    asked = " ".join(reading.tokens(_in_english(request, text).replace(",", " vs ")))
    if not asked:
        return None
    first, second = (*_BETWEEN.split(asked, maxsplit=1), "")[:2]
    if not second and _name_of(first) not in _CATEGORIES:
        gaps = (gap.start() for gap in re.finditer(" ", asked))
        halves = ((asked[:at], asked[at:]) for at in gaps)
        both_known = (two for two in halves if _CATEGORIES.keys() >= set(map(_name_of, two)))
        first, second = next(both_known, (first, second))
    royals = sum("royal" in each.lower() for each in (first, second))
    return Question(_category(first), _category(second), royals)


def _in_english(request: Request, text: str) -> str:
    """Return the text with each translated name of a hand replaced by the English name."""
    names = _names(DEFAULT) | _names(request.typed_in)
    any_one = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?i)\b({any_one})\b", lambda found: names.get(found[0].lower(), ""), text)


@cache
def _names(code: str) -> dict[str, str]:
    """Map a language's names for hands, as `Vocabulary.in_english` leaves them, to English."""
    say = read_language(code)
    named = [(name(say, each), each.value) for each in Category for name in _NAMERS]
    return {
        spelling: english
        for name, english in [(say("royal flush"), "royal flush"), *named]
        for spelling in spellings(vocabulary(code).in_english(name, BETWEEN, CARDS).lower(), code)
    }


def _category(typed: str) -> Category:
    name = _name_of(typed)
    if name not in _CATEGORIES:
        raise UnknownCategory(typed.strip())
    return _CATEGORIES[name]


def _name_of(typed: str) -> str:
    return re.sub(r"^\s*(?:does\s+)?(?:a\s+)?|[\s_-]", "", typed.lower())
