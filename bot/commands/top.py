"""`!poker top`: the server's boards."""

from dataclasses import replace

from bot.commands import reading
from bot.commands.access import server_with_boards
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.games.boards import Page
from bot.render import boards as shown
from bot.render.reply import Reply
from bot.storage import boards

_BOARDS = {
    "players": boards.by_rating,
    "week": boards.by_week,
    "words": boards.by_word,
    "daily": boards.by_daily,
}


async def top(request: Request) -> Reply:
    name = reading.choice(request.text, list(_BOARDS))
    page = await _page(request, name or "players", 1)
    if name is None and not page.lines:
        reply = shown.board("words", await _page(request, "words", 1), request.usage)
        return replace(reply, text=f"{reply.text}\n{shown.nobody_rated(request.usage)}")
    return shown.board(name or "players", page, request.usage)


async def turn_page(request: Request, name: str, number: str) -> Reply:
    page = await _page(request, name, int(number))
    return replace(shown.board(name, page, request.usage), replaces=True)


async def _page(request: Request, name: str, number: int) -> Page:
    services = request.services
    board = _BOARDS[name](await server_with_boards(request), request.now)
    if name == "words":
        await services.tally.flush(services.database)
        return await services.database.read(board.page, number, None)
    return await services.database.read(board.page, number, request.author.id)


COMMAND = Command(
    "top",
    "Show this server's leaderboards",
    top,
    section="Boards",
    syntax=f"[{'|'.join(_BOARDS)}]",
    detail="Players rank by rating, the week by wins, and words by how many they have beaten.",
    examples=("week",),
    options=(Option("board", "Which board to show", choices=tuple(_BOARDS)),),
    aliases=("leaderboard",),
    actions={"top": turn_page},
)
