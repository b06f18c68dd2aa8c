"""`!poker duel [@someone]`: two seats and one rack."""

from bot.commands import offering, playing, reading
from bot.commands.command import Command, Option
from bot.commands.judge import judge
from bot.commands.request import Request
from bot.commands.solo import against_the_bot
from bot.games.mistakes import ChallengedSeveral
from bot.games.round import Kind, Level
from bot.render.reply import Reply


async def duel(request: Request) -> Reply:
    words = reading.words(request.text)
    if len(words) > 1 and not any("@" in word for word in words):
        return await judge(request)
    guests = reading.people(words, request.mentions)
    if len(guests) > 1:
        raise ChallengedSeveral
    if guests and guests[0].id == request.services.courier.me.id:
        return offering.present(request, await against_the_bot(request, Level.NORMAL))
    return offering.present(request, await offering.open_round(request, Kind.DUEL, guests))


COMMAND = Command(
    "duel",
    "Challenge someone, or the first taker, with dealt letters",
    duel,
    section="Play",
    syntax="[@someone]",
    detail="You each get the same twelve letters and three minutes, at any time within a day.",
    options=(Option("opponent", "Leave this out to take on anyone", "person"),),
    actions={
        "play": playing.play,
        "enter": playing.enter,
        "word": playing.word,
        "decline": playing.decline,
        "withdraw": playing.withdraw,
        "rematch": offering.rematch,
    },
)
