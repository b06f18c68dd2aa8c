"""`!poker odds`: how rare each hand is, in words and in cards."""

from bot.commands.cards.dealer import Dealer
from bot.commands.command import Command, at_the_table
from bot.render import ladders
from bot.render.reply import Reply


async def answer(text: str, dealer: Dealer) -> Reply:
    return Reply(ladders.odds())


COMMAND = Command(
    "odds",
    "Show how rare each hand is, in words and in cards",
    at_the_table(answer),
    section="Cards",
)
