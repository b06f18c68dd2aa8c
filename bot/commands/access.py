"""Who may ask for what, and where."""

from bot.commands.request import Request
from bot.errors import BoardsOff, NeedsManager, NeedsServer, NotYourButton, WrongChannel
from bot.games.server import Server
from bot.storage import servers


def require_play_channel(request: Request) -> None:
    """Refuse a request from outside the server's chosen channels, if any of them still exist."""
    place, services = request.place, request.services
    chosen = services.play_channels.get(place.server_id or 0)
    if chosen and place.channel_id not in chosen and place.parent_id not in chosen:
        existing = services.courier.channels(place.server_id or 0)
        if allowed := tuple(each for each in chosen if each in existing):
            raise WrongChannel(allowed)


def require_server(request: Request) -> int:
    if request.place.server_id is None:
        raise NeedsServer
    return request.place.server_id


def require_manager(request: Request) -> int:
    """Return the id of the server that the author manages."""
    server_id = require_server(request)
    if not request.can_manage():
        raise NeedsManager
    return server_id


def require_asker(request: Request, asker_id: str) -> None:
    if request.author.id != int(asker_id):
        raise NotYourButton


async def server_with_boards(request: Request) -> Server:
    if not request.services.leaderboards:
        raise BoardsOff
    server = await request.services.database.read(servers.get, require_server(request))
    if not server.boards:
        raise BoardsOff
    return server
