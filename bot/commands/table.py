"""`!poker table`: one rack for up to ten."""

from bot.commands import offering, playing
from bot.commands.command import Command
from bot.commands.request import Request
from bot.games.round import Kind
from bot.render.reply import Reply


async def table(request: Request) -> Reply:
    return offering.present(request, await offering.open_round(request, Kind.TABLE))


COMMAND = Command(
    "table",
    "Open a round for up to ten people",
    table,
    section="Play",
    detail="Seating lasts ten minutes. You can reveal sooner, once two have played.",
    actions={"reveal": playing.reveal_now},
)
