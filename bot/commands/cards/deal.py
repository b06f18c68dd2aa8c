"""`!poker deal …`: a fair shuffle, or a hand to practise on."""

import re

from bot.commands import reading
from bot.commands.cards.dealer import Dealer
from bot.commands.command import Command, Option, at_the_table
from bot.errors import OutOfRange, UnknownChoice
from bot.render.cards import chances, deals
from bot.render.reply import Reply
from scoring.cards import deck
from scoring.cards.spot import Spot

_HOLE_CARDS = {"holdem": 2, "omaha": 4}
_FILLER = ("card", "cards", "with", "texas")


async def answer(text: str, dealer: Dealer) -> Reply:
    text = re.sub(r"hold\W?em", "holdem", text.lower())
    count, jokers = 5, False
    for word in reading.words(re.sub(r"-(?=\d)", "−", text)):
        if word in _HOLE_CARDS:
            return await _practice(_HOLE_CARDS[word], dealer)
        if re.fullmatch(r"−?\d{1,9}", word):
            count = int(word.replace("−", "-"))
        elif word in ("joker", "jokers"):
            jokers = True
        elif word not in _FILLER:
            raise UnknownChoice(word, ("1 to 52", "jokers", *_HOLE_CARDS))
    cards = deck.shuffled_with_jokers(dealer.random) if jokers else deck.shuffled(dealer.random)
    if not 1 <= count <= len(cards):
        raise OutOfRange(count, 1, len(cards), "cards", "deal 7")
    return deals.dealt(cards[:count])


async def _practice(hole_cards: int, dealer: Dealer) -> Reply:
    cards = deck.shuffled(dealer.random)
    spot = Spot((tuple(cards[:hole_cards]), ()), tuple(cards[hole_cards : hole_cards + 3]))
    return chances.practice(spot, await dealer.equity(spot))


COMMAND = Command(
    "deal",
    "Deal from a freshly shuffled deck",
    at_the_table(answer),
    section="Cards",
    syntax="[count] [jokers]",
    detail="Five cards, or up to the whole deck. `holdem` and `omaha` deal a practice flop.",
    examples=("7 jokers", "holdem"),
    options=(
        Option("count", "How many cards, up to the whole deck", "number"),
        Option("jokers", "Add two wild jokers", "flag", keyword="jokers"),
        Option("game", "Deal a practice hand and flop instead", choices=tuple(_HOLE_CARDS)),
    ),
)
