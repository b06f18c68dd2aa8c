"""Who may ask for what, and where."""

from collections.abc import Mapping
from typing import Any

from bot.database.transactions import Database
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging.command import Command, Section
from bot.messaging.gateway import Gateway
from bot.messaging.request import Request
from bot.servers import bars, store
from bot.servers.languages import Languages
from bot.servers.mistakes import Barred, BoardsOff, GameOff, NeedsManager, NeedsServer, WrongChannel
from bot.servers.server import Server


def require_server(request: Request) -> int:
    if request.place.server_id is None:
        raise NeedsServer
    return request.place.server_id


def require_manager(request: Request) -> None:
    require_server(request)
    if not request.can_manage():
        raise NeedsManager


class Access:
    """Enforces each server's channels, games, bars and manager rights, from copies in memory."""

    def __init__(
        self,
        database: Database,
        gateway: Gateway,
        boards_allowed: bool,
        keyed_hash: KeyedHash,
        off_everywhere: frozenset[str],
    ) -> None:
        self._off_everywhere = off_everywhere
        self._games_off: dict[int, frozenset[str]] = {}
        self.boards_allowed = boards_allowed
        """Whether the bot's owner keeps leaderboards at all."""
        self._database, self._gateway, self._keyed_hash = database, gateway, keyed_hash
        self.languages = Languages(database)
        self._play_channels: dict[int, tuple[int, ...]] = {}
        """Each server's play channels, cached so that judging never waits on the database."""
        self._deleted: set[int] = set()
        """Play channels known to be deleted. An archived thread is unlisted, but still exists."""
        self._bars: dict[int, bars.BarredKeys] = {}

    async def refresh_bars(self) -> None:
        self._bars = await self._database.read(bars.by_server)

    async def refresh(self) -> None:
        await self.refresh_bars()
        await self.languages.refresh()
        self._games_off = await self._database.read(store.games_off)
        self._play_channels = await self._database.read(store.play_channels)
        for server_id, chosen in list(self._play_channels.items()):
            if listed := self._gateway.channels(server_id):
                for each in set(chosen) - listed.keys() - self._deleted:
                    if await self._gateway.is_deleted(each):
                        self._deleted.add(each)

    def channel_deleted(self, channel_id: int) -> None:
        if any(channel_id in chosen for chosen in self._play_channels.values()):
            self._deleted.add(channel_id)

    def require(self, command: Command, request: Request) -> None:
        """Refuse a command, or one of its buttons, that this person may not use here."""
        self.require_unbarred(command, request)
        if command.game:
            self.require_on(command.game, request)
        if not command.anywhere:
            self._require_play_channel(request)
        if command.for_managers:
            require_manager(request)

    def is_off(self, game: str | None, server_id: int | None = None) -> bool:
        """Return whether the host has switched a game off, or the given server has."""
        return game in self._off_everywhere or game in self._games_off.get(server_id or 0, ())

    def require_on(self, game: str, request: Request) -> None:
        if self.is_off(game, request.place.server_id):
            raise GameOff(game, by_host=self.is_off(game))

    def require_unbarred(self, command: Command, request: Request) -> None:
        if command.section is Section.PLAY and self.is_barred(request, request.author.id):
            raise Barred

    def is_barred(self, request: Request, player_id: int) -> bool:
        """Return whether somebody is barred from the server that a request comes from."""
        server_id = request.place.server_id or 0
        barred = self._bars.get(server_id)
        return barred is not None and (
            player_id in barred or bars.digest_of(self._keyed_hash, server_id, player_id) in barred
        )

    async def server_of(self, request: Request) -> Server:
        return await self._database.read(store.get, require_server(request))

    async def server_with_boards(self, request: Request) -> Server:
        if not self.boards_allowed or not (server := await self.server_of(request)).boards:
            raise BoardsOff
        return server

    async def change(self, request: Request, changes: Mapping[str, Any]) -> Server:
        server_id = require_server(request)
        server = await self._database.write(store.change, server_id, changes, request.sent_at)
        self._play_channels[server_id] = server.channels
        self._games_off[server_id] = server.games_off
        self.languages.server_chose(request, server.language)
        return server

    def _require_play_channel(self, request: Request) -> None:
        """Refuse a request from outside the chosen channels, if any of them still exist."""
        place = request.place
        chosen = self._play_channels.get(place.server_id or 0)
        if not chosen or place.channel_id in chosen or place.parent_id in chosen:
            return
        if allowed := tuple(each for each in chosen if each not in self._deleted):
            raise WrongChannel(allowed)
