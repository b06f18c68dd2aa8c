"""The discord.py client: which events the bot hears, and who deals with each."""

import asyncio
import logging
from collections.abc import Awaitable

import discord

from bot.commands.chores import Chores
from bot.commands.greeting import say_hello
from bot.commands.services import Services
from bot.games.people import Place
from bot.gateway import slash
from bot.gateway.answering import Answerer
from bot.gateway.courier import DiscordCourier
from bot.gateway.permissions import invite_link, rights_in
from bot.gateway.requests import SLASH, Payload
from bot.gateway.summons import Summons
from bot.render.text import Usage
from bot.settings import Settings
from bot.storage import servers
from bot.storage.shards import Shards
from scoring.words.dictionary import dictionary

log = logging.getLogger(__name__)

_ANSWERED = (
    discord.InteractionType.application_command,
    discord.InteractionType.component,
    discord.InteractionType.modal_submit,
)


class WordPoker(discord.AutoShardedClient):
    def __init__(self, settings: Settings, services: Services, read_messages: bool = True) -> None:
        usage = Usage(f"{settings.prefix}poker") if read_messages else SLASH
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=read_messages),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.Game(f"{usage.opening} help"),
            max_messages=None,
            max_ratelimit_timeout=30,
        )
        self.services, self._usage = services, usage
        services.courier = DiscordCourier(self)
        self._summons = Summons(self, settings.prefix)
        self._answerer = Answerer(self, services, usage)
        self._chores = Chores(services)
        self._online: set[int] = set()
        self._busy: set[asyncio.Task[object]] = set()
        self._stopping = False
        # Nearly all chat is not for the bot, and building a Message is most of the cost of
        # hearing a line. So the bot reads the payload itself, and there is no `on_message`.
        self._connection.parsers["MESSAGE_CREATE"] = self._sift

    @property
    def connected(self) -> bool:
        """Whether every shard of this process is online."""
        return len(self._online) == len(self.shard_ids or range(self.shard_count or 1))

    async def setup_hook(self) -> None:
        assert self.application_id
        dictionary()  # Loaded now, so that the first game does not wait for it.
        self.services.play_channels = await self.services.database.read(servers.play_channels)
        if self.shard_ids is None or 0 in self.shard_ids:
            try:
                await self.http.bulk_upsert_global_commands(
                    self.application_id, [slash.declaration()]
                )
            except discord.HTTPException as error:
                log.warning(
                    "Slash commands were not updated, and will be at the next start: %s", error
                )

    async def on_ready(self) -> None:
        assert self.application_id
        log.info("Connected as %s, in %d server(s)", self.user, len(self.guilds))
        log.info("Add the bot to a server: %s", invite_link(self.application_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self.services.note_outage()

    async def on_shard_ready(self, shard_id: int) -> None:
        self._online.add(shard_id)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self.services.note_outage()
        self._online.add(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._online.discard(shard_id)

    async def on_guild_join(self, server: discord.Guild) -> None:
        self._chores.tidy_soon()
        channels = filter(None, (server.system_channel, *server.text_channels))
        if channel := next((each for each in channels if rights_in(each).send), None):
            place = Place(channel.id, server.id)
            await self._see_through(say_hello(self.services, place, self._usage))

    async def on_guild_remove(self, server: discord.Guild) -> None:
        self._chores.tidy_soon()

    def _sift(self, message: Payload) -> None:
        if not self._stopping and (text := self._summons.text_of(message)) is not None:
            self.dispatch("summons", message, text)

    async def on_summons(self, message: Payload, text: str) -> None:
        await self._see_through(self._answerer.message(message, text))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _ANSWERED and not self._stopping:
            await self._see_through(self._answerer.interaction(interaction))

    async def sweep(self) -> None:
        """Do the chores that are due. A shard that players cannot reach enforces no deadline."""
        if self._online and not self._stopping:
            shards = Shards(frozenset(self._online), self.shard_count or 1)
            present = [server.id for server in self.guilds if server.shard_id in shards.ids]
            await self._see_through(self._chores.sweep(shards, present))

    async def drain(self, seconds: float) -> None:
        """Take no more requests, wait up to this long for those in hand, and flush."""
        self._stopping = True
        if self._busy:
            await asyncio.wait(self._busy, timeout=seconds)
        await self._chores.flush()

    async def _see_through(self, work: Awaitable[None]) -> None:
        task = asyncio.current_task()
        assert task
        self._busy.add(task)
        try:
            await work
        finally:
            self._busy.discard(task)
