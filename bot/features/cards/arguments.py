"""Reading what follows `deal`, `cut` and `why`."""

import re
from typing import NamedTuple

from bot.features.cards.mistakes import UnknownCategory, UnknownDeal
from bot.messaging import reading, refusals
from bot.messaging.command import Arguments
from bot.messaging.mistakes import TwoAnswers
from bot.messaging.request import Request
from scoring import Category

HOLE_CARDS = {"holdem": 2, "omaha": 4}

_FILLER = ("card", "cards", "with", "texas")
_MENTION = re.compile(r"<@!?(\d+)>")
_JOINING = re.compile(r"(?<![^\s,])(?:and|or|vs\.?|&)(?![^\s,])|\n", re.IGNORECASE)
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


class Cutter(NamedTuple):
    name: str
    id: int | None = None


class Question(NamedTuple):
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


def cutters(request: Request, text: str) -> list[Cutter]:
    names = {person.id: person.name for person in request.mentions}
    mentioned = dict.fromkeys(map(int, _MENTION.findall(text)))
    people = [Cutter(names.get(each, ""), each) for each in mentioned]
    if len(people) > 1:
        if talk := reading.arguments(_MENTION.sub(" ", text)):  # "Who pays for lunch?"
            request.notes.append(refusals.left_out(request.say, talk))
        return people
    # With commas between them, names may hold spaces.
    parts = re.split("," if "," in text else r"[\s,]", _JOINING.sub(",", _MENTION.sub(",", text)))
    written = dict.fromkeys(part.strip().rstrip(".!?") for part in parts)
    return people + [Cutter(name) for name in written if any(map(str.isalnum, name))]


def question(request: Request, text: str) -> Question | None:
    asked = " ".join(reading.tokens(text.replace(",", " vs ")))
    if not asked:
        return None
    first, second = (*_BETWEEN.split(asked, maxsplit=1), "")[:2]
    royals = sum("royal" in each.lower() for each in (first, second))
    return Question(_category(first), _category(second), royals)


def _category(typed: str) -> Category:
    name = re.sub(r"^\s*(?:does\s+)?(?:a\s+)?|[\s_-]", "", typed.lower())
    if name not in _CATEGORIES:
        raise UnknownCategory(typed.strip())
    return _CATEGORIES[name]
