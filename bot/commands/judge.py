"""`!poker woooo ggegg`: which word wins, and why."""

from bot.commands import reading
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.render import verdicts
from bot.render.reply import Reply


async def judge(request: Request) -> Reply:
    hands = reading.hands(reading.words(request.text))
    if request.place.server_id and request.services.leaderboards:
        request.services.tally.note(request.place.server_id, hands)
    return Reply(verdicts.judgement(hands))


COMMAND = Command(
    "judge",
    "Name the winner of two to ten words, and why",
    judge,
    section="Words",
    syntax="first second [more]",
    detail="Any five letters will do. When typing, give the words alone, without `judge`.",
    examples=("woooo ggegg", "apple happy mamma"),
    options=(
        Option("first", "A five-letter word", required=True),
        Option("second", "The word that it plays against", required=True),
        Option("more", "Up to eight more words"),
    ),
)
