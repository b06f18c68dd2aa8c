"""The discord.py client: the events that the bot listens to, and the handler of each."""

import asyncio
import logging
from collections.abc import Coroutine
from random import Random, SystemRandom
from typing import Any

import discord

from bot.app.application import Application
from bot.database.errors import StorageError
from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.gateway import internals, registering
from bot.gateway.answering import Answerer
from bot.gateway.closed_dms import ClosedDMs
from bot.gateway.connection import Connection
from bot.gateway.edit_tokens import EditTokens
from bot.gateway.internals import Payload
from bot.gateway.permissions import invite_link, rights_in
from bot.gateway.prefix import Prefix
from bot.gateway.requests import SLASH
from bot.gateway.slash import SlashTree
from bot.gateway.timeouts import TimeoutConnector
from bot.gateway.traffic import Traffic
from bot.hosting.settings import Settings
from bot.hosting.timetable import Clock, wall_clock
from bot.messaging.command import Arguments
from bot.messaging.markup import Usage
from bot.messaging.people import Place
from bot.play.channel_racks import ChannelRack
from scoring.words.lexicon import Lexicons, lexicon

log = logging.getLogger(__name__)


class WordPoker(discord.AutoShardedClient):
    """The bot as discord.py runs it. Builds the `Application`, and passes events to it."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        read_messages: bool = True,
        clock: Clock = wall_clock,
        random: Random | None = None,
        lexicons: Lexicons = lexicon,
    ) -> None:
        usage = Usage(f"{settings.prefix}poker") if read_messages else SLASH
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=read_messages),
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
            allowed_mentions=discord.AllowedMentions.none(),
            activity=discord.Game(f"{usage.opening} help"),
            max_messages=None,
            max_ratelimit_timeout=30,
            connector=TimeoutConnector(),
        )
        closed_dms, tokens, traffic = ClosedDMs(clock), EditTokens(clock), Traffic(clock)
        self._gateway = Connection(self, closed_dms, tokens, traffic)
        random = random or SystemRandom()
        self.app = Application(settings, database, self._gateway, usage, lexicons, clock, random)
        self.tree = SlashTree(self, self.app.slash_commands, self._slash)
        if settings.shard_ids is None or 0 in settings.shard_ids:
            registration = registering.Registration(self.tree, self.app.timetable)
            self.app.scheduler.add(Routine(registering.JOB, registration.run))
        self._prefix = Prefix(self, settings.prefix)
        self._answerer = Answerer(
            self, self.app.dispatcher, self.app.metrics, usage, closed_dms, tokens, traffic, clock
        )
        self._channel_racks = self.app.runtime.channel_racks.by_channel
        self.running_tasks: set[asyncio.Task[None]] = set()
        self._stopping = False
        internals.hear_payloads(self, self._on_payload)

    @property
    def connected(self) -> bool:
        """Whether every shard of this process is online."""
        return len(self._gateway.online) == len(self.shard_ids or range(self.shard_count or 1))

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        if event != "socket_event_type":  # Fired for every line of chat, and never listened to.
            self._answerer.rights.note(event)
            super().dispatch(event, *args, **kwargs)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(self.tree.descriptions)
        await self.app.prepare()

    async def on_ready(self) -> None:
        assert self.application_id
        log.info("Connected as %s, in %d server(s)", self.user, len(self.guilds))
        log.info("Add the bot to a server: %s", invite_link(self.application_id))

    async def on_shard_connect(self, shard_id: int) -> None:
        self._gateway.heartbeats[shard_id].resumed()
        self.app.runtime.outages.shard_is_back(shard_id)  # A new session replays nothing.

    async def on_shard_ready(self, shard_id: int) -> None:
        self._gateway.online.add(shard_id)
        self.app.scheduler.shard_connected()
        self._spawn(self.app.secret_words.load())  # Another process may have dealt racks.

    async def on_shard_resumed(self, shard_id: int) -> None:
        if self._gateway.heartbeats[shard_id].resumed():
            self.app.runtime.outages.shard_is_back(shard_id)
        self._gateway.online.add(shard_id)
        self.app.scheduler.shard_resumed(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._gateway.online.discard(shard_id)
        self._gateway.heartbeats[shard_id].lost()

    async def on_guild_join(self, server: discord.Guild) -> None:
        self.app.timetable.wake_all()
        channels = filter(None, (server.system_channel, *server.text_channels))
        if channel := next((each for each in channels if rights_in(each).send), None):
            self._spawn(self.app.joined(Place(channel.id, server.id)))

    async def on_guild_remove(self, server: discord.Guild) -> None:
        self.app.timetable.wake_all()

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        rack = self._channel_racks.get(event.channel_id)
        if rack and event.data.get("edited_timestamp") and self._overhear(event.data, rack):
            return
        if (text := self._prefix.text_of(event.data)) is not None:
            self._spawn(self._answerer.edit(event.data, text))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.app.runtime.live_messages.deleted([event.message_id])

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.app.runtime.live_messages.deleted(event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.app.channel_deleted(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self.app.channel_deleted(event.thread_id)

    async def on_thread_remove(self, thread: discord.Thread) -> None:
        thread.me = None  # discord.py would go on counting the bot as a member.

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        data: Payload = interaction.data or {}
        if "custom_id" in data:
            self._spawn(self._answerer.action(interaction, data["custom_id"]))

    async def drain(self, seconds: float) -> None:
        """Refuse new requests, wait up to `seconds` for running tasks, and flush pending writes."""
        self._stopping = True
        if running_tasks := self.running_tasks | self.app.scheduler.running_tasks:
            await asyncio.wait(running_tasks, timeout=seconds)
        await self.app.stop()

    def _on_payload(self, message: Payload) -> None:
        if rack := self._channel_racks.get(int(message["channel_id"])):
            rack.messages_since += 1
            if self._overhear(message, rack):
                return
        if (text := self._prefix.text_of(message)) is not None:
            is_move = bool(rack and rack.word_in(message["content"]))
            self._spawn(self._answerer.message(message, text, is_move=is_move))

    def _overhear(self, message: Payload, rack: ChannelRack) -> bool:
        """Play a server's message that is one word from its channel's rack, and say if it was."""
        text = self._prefix.chat_in(message, self.app.dispatcher.is_command)
        if word := text and rack.word_in(text):
            self._spawn(self._answerer.overheard(message, rack, word))
        return bool(word)

    async def _slash(self, interaction: discord.Interaction, name: str, fields: Arguments) -> None:
        self._spawn(self._answerer.slash(interaction, name, fields))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Start a task that `drain` will wait for, unless the bot is already stopping."""
        if self._stopping:
            work.close()
            return
        task = asyncio.create_task(work)
        self.running_tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self.running_tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        if isinstance(error, StorageError):
            log.warning("An event met a database failure: %s", error)
        elif error:
            log.error("An event was not dealt with", exc_info=error)
