"""`!poker cards …`: name a hand of real cards, or settle a showdown."""

from bot.commands.cards.dealer import Dealer
from bot.commands.cards.layout import layout_of
from bot.commands.command import Command, Option, at_the_table
from bot.render.cards import hands as shown
from bot.render.reply import Reply
from scoring.cards import compare, notation, score


async def answer(text: str, dealer: Dealer) -> Reply:
    hands, board, wild = layout_of(text, "cards As Ks Qs Js Ts")
    if len(hands) > 1:
        return shown.showdown(compare(*hands, board=board, wild=wild))
    held = notation.read(hands[0]) + notation.read(board)
    return shown.named(held, score(held, wild=wild))


COMMAND = Command(
    "cards",
    "Name a hand of real cards, or compare up to ten",
    at_the_table(answer),
    section="Cards",
    syntax="hand [vs hand] [on board] [wild …]",
    detail="Jokers are wild. So are any ranks after `wild`, `one-eyed-jacks` and `suicide-king`.",
    examples=("As Ks Qs Js Ts", "AhKh vs QsQd on 2h 7h Jc 3s 9h", "Kh 9s 9d 2c 4c wild 2"),
    options=(
        Option("hands", "Cards such as As Ks 10h, with vs between hands", required=True),
        Option("board", "Cards that all hands share", keyword="on"),
        Option("wild", "A rank, one-eyed-jacks or suicide-king", keyword="wild"),
    ),
)
