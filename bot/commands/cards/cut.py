"""`!poker cut …`: one card each, to settle who pays or who goes first."""

import re
from collections.abc import Sequence

from bot.commands.cards.dealer import Dealer
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.errors import OutOfRange
from bot.games.people import Person
from bot.render.cards import deals
from bot.render.reply import Reply
from scoring.cards import deck

MOST_PEOPLE = 20


async def answer(text: str, dealer: Dealer, known: Sequence[Person] = ()) -> Reply:
    names = {person.id: person.name for person in known}
    people = []
    # With commas between them, names may hold spaces.
    for part in re.split(r"<@!?(\d+)>|" + (r"[,\n]" if "," in text else r"\s"), text):
        name = re.sub(r"^(?:and|vs)(?: |$)", "", (part or "").strip())
        if name.isdecimal() and re.search(rf"<@!?{name}>", text):
            people.append(deals.Cutter(names.get(int(name), ""), int(name)))
        elif name:
            people.append(deals.Cutter(name))
    if not 2 <= len(people) <= MOST_PEOPLE:
        raise OutOfRange(len(people), 2, MOST_PEOPLE, "names")
    order = deck.cut(range(len(people)), dealer.random)
    return deals.cut([(people[index], cards) for index, cards in order])


async def cut(request: Request) -> Reply:
    return await answer(request.text, request.services.dealer, request.mentions)


COMMAND = Command(
    "cut",
    "Draw a card each, and list everyone from high to low",
    cut,
    section="Cards",
    syntax="names",
    detail="Mention people or write their names. Ties draw again.",
    examples=("Ann Ben Chi",),
    options=(Option("names", "Two or more mentions or names", required=True),),
)
