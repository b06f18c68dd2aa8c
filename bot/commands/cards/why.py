"""`!poker why …`: the chain of facts by which one kind of hand beats another."""

import re

from bot.commands import reading
from bot.commands.cards.dealer import Dealer
from bot.commands.command import Command, Option, at_the_table
from bot.errors import UnknownCategory
from bot.render import ladders
from bot.render.reply import Reply
from scoring import Category

_NAMES = {category.replace(" ", ""): category for category in Category} | {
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
_BETWEEN = re.compile(r"\b(?:vs|v|versus|beats?|over|and|or)\b", re.IGNORECASE)


async def answer(text: str, dealer: Dealer) -> Reply:
    question = " ".join(reading.tokens(text.replace(",", " vs ")))
    if not question:
        return Reply(ladders.derived())
    first, second = (*_BETWEEN.split(question, maxsplit=1), "")[:2]
    royals = sum("royal" in each.lower() for each in (first, second))
    return Reply(ladders.proof(_category(first), _category(second), royals))


def _category(typed: str) -> Category:
    name = re.sub(r"^\s*(?:does\s+)?(?:a\s+)?|[\s_-]", "", typed.lower())
    if name not in _NAMES:
        raise UnknownCategory(typed.strip())
    return _NAMES[name]


COMMAND = Command(
    "why",
    "Prove that one kind of hand beats another",
    at_the_table(answer),
    section="Cards",
    syntax="[hand vs hand]",
    detail="Alone, it lists all that follows from the ladders.",
    examples=("full house vs pair",),
    options=(Option("hands", "Such as full house vs pair"),),
)
