"""`!poker solo [level]`: a round against the bot."""

from bot.commands import offering, playing, reading
from bot.commands.access import require_play_channel
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.games.round import Kind, Level, Round
from bot.render.reply import Reply

_LEVELS = tuple(level.value for level in Level)


async def solo(request: Request) -> Reply:
    level = Level(reading.choice(request.text, _LEVELS) or Level.NORMAL)
    return offering.present(request, await against_the_bot(request, level))


async def against_the_bot(request: Request, level: Level) -> Round:
    return await offering.open_round(request, Kind.SOLO, [request.services.courier.me], level)


async def play_now(request: Request, level: str) -> Reply:
    """Go straight to the rack. A press can be answered in private, so it needs no offer."""
    require_play_channel(request)
    round = await against_the_bot(request, Level(level))
    return await playing.play(request, str(round.id))


COMMAND = Command(
    "solo",
    "Play a round against the bot",
    solo,
    section="Play",
    syntax=f"[{'|'.join(_LEVELS)}]",
    detail="It picks its word before you see the rack, and shows you afterwards what you missed.",
    examples=("easy",),
    options=(Option("level", "How strong an opponent", choices=_LEVELS),),
    aliases=("play",),
    actions={"solo": play_now},
)
