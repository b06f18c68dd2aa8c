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

_MENTION = re.compile(r"<@!?(\d+)>")
_JOINING = re.compile(r"(?<![^\s,])(?:and|or|vs\.?|&)(?![^\s,])|\n", re.IGNORECASE)


async def answer(text: str, dealer: Dealer, known: Sequence[Person] = ()) -> Reply:
    people = _cutters(text, {person.id: person.name for person in known})
    if not 2 <= len(people) <= MOST_PEOPLE:
        raise OutOfRange(len(people), 2, MOST_PEOPLE, "names", "cut Ann Ben Chi")
    order = deck.cut(range(len(people)), dealer.random)
    return deals.cut([(people[index], cards) for index, cards in order])


async def cut(request: Request) -> Reply:
    return await answer(request.text, request.services.dealer, request.mentions)


def _cutters(text: str, names: dict[int, str]) -> list[deals.Cutter]:
    mentioned = dict.fromkeys(map(int, _MENTION.findall(text)))
    people = [deals.Cutter(names.get(each, ""), each) for each in mentioned]
    if len(people) > 1:
        return people  # The rest is chat: "who pays for lunch?"
    # With commas between them, names may hold spaces.
    parts = re.split("," if "," in text else r"[\s,]", _JOINING.sub(",", _MENTION.sub(",", text)))
    written = dict.fromkeys(part.strip().rstrip(".!?") for part in parts)
    return people + [deals.Cutter(name) for name in written if any(map(str.isalnum, name))]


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
