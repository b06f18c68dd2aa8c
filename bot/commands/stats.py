"""`!poker stats [@someone]`: one player's record."""

from bot.commands import reading
from bot.commands.access import server_with_boards
from bot.commands.command import Command, Option
from bot.commands.request import Request
from bot.games.puzzle import number_at
from bot.render import boards as shown
from bot.render.reply import Reply
from bot.storage import boards, dailies


async def stats(request: Request) -> Reply:
    words = [word for word in reading.words(request.text) if word.lower() != "me"]
    named = reading.people(words, request.mentions)
    person = named[0] if named else request.author
    database, profile = request.services.database, None
    if request.place.server_id:
        server = await server_with_boards(request)
        profile = await database.read(
            boards.profile, server, person.id, request.author.id, request.now
        )
    record = await database.read(dailies.record, person.id, number_at(request.now))
    return shown.stats(person.name, profile, record, request.usage)


COMMAND = Command(
    "stats",
    "Show a player's rating and record",
    stats,
    section="Boards",
    syntax="[@someone]",
    options=(Option("player", "Leave this out to see your own", "person"),),
)
