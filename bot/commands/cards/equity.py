"""`!poker equity …`: each hand's chances in Hold'em or Omaha."""

from bot.commands.cards.dealer import Dealer
from bot.commands.cards.layout import layout_of
from bot.commands.command import Command, Option, at_the_table
from bot.render.cards import chances
from bot.render.reply import Reply
from scoring.cards.errors import NoJokers
from scoring.cards.spot import spot_of


async def answer(text: str, dealer: Dealer) -> Reply:
    hands, board, wild = layout_of(text, "equity AhKh vs QsQd", spaces_part_hands=True)
    if wild:
        raise NoJokers
    spot = spot_of(hands if len(hands) > 1 else [*hands, "random"], board)
    return chances.equity(spot, await dealer.equity(spot))


COMMAND = Command(
    "equity",
    "Work out each hand's chances in Hold'em or Omaha",
    at_the_table(answer),
    section="Cards",
    syntax="hand vs hand [on board]",
    detail="Give two to nine hands, of two cards each or of four. A hand may be `random`.",
    examples=("AhKh vs QsQd on 2h 7h Jc",),
    options=(
        Option("hands", "Such as AhKh vs QsQd vs random", required=True),
        Option("board", "Three, four or five shared cards", keyword="on"),
    ),
)
