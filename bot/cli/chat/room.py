"""A pretend server with one channel, its players and the real bot."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from random import Random
from typing import Any

import discord
import simcord

from bot.cli.chat.simulated_players import SimulatedPlayers, names
from bot.database.transactions import open_database
from bot.gateway.client import WordPoker
from bot.hosting.settings import Settings
from bot.hosting.timetable import Clock, wall_clock
from bot.language.catalogue import DEFAULT
from bot.servers import store as servers

TICK_SECONDS = 0.5


@dataclass
class RoomClock:
    """A clock that can be put forward."""

    base: Clock
    ahead: timedelta = timedelta()

    def __call__(self) -> datetime:
        return self.base() + self.ahead


@dataclass
class Room:
    """The running chat. The terminal and the browser both drive one."""

    env: simcord.Env
    bot: WordPoker
    channel: simcord.ChannelHandle
    players: dict[str, simcord.MemberActor]
    simulated: SimulatedPlayers
    clock: RoomClock
    language: str
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while a typed line or a click is carried out, so that `run_clock` waits for it."""

    def __post_init__(self) -> None:
        for player in self.players.values():
            self._expand_tags_on_send(player)

    def _expand_tags_on_send(self, player: simcord.MemberActor) -> None:
        """Turn a typed `@bob` into a mention. The browser page has no mention picker."""
        send = player.send

        async def send_with_tags(
            channel: simcord.ChannelHandle, content: str = "", **more: Any
        ) -> discord.Message:
            return await send(channel, self.with_tags(content), **more)

        player.send = send_with_tags  # type: ignore[method-assign]

    def with_tags(self, text: str) -> str:
        """Return typed text with `@bob` and `#poker` as the tags that Discord would send."""
        tags = {f"{mark}{name}".lower(): tag for tag, (mark, name) in self._names().items()}
        tags["@bot"] = tags[f"@{self._me.name}".lower()]
        return re.sub(r"(?<!<)[@#]\w+", lambda name: tags.get(name[0].lower(), name[0]), text)

    def with_names(self, text: str) -> str:
        """Return a message's text with its tags as names."""
        for tag, (mark, name) in self._names().items():
            text = text.replace(tag, mark + name)
        return text

    async def run_due_work(self) -> None:
        """Run the bot's due jobs, and let the simulated players move."""
        _sync_clock(self.env, self.bot)
        await self.bot.app.scheduler.catch_up()
        await self.simulated.act(self.clock())

    async def wait(self, seconds: int) -> None:
        """Skip the clock forward, in short steps so that games move on in between."""
        while seconds:
            step = min(seconds, max(1, seconds // 60))
            self.clock.ahead += timedelta(seconds=step)
            seconds -= step
            await self.run_due_work()

    async def run_clock(self, show_updates: Callable[[], Awaitable[None]]) -> None:
        """Run due work on every tick until cancelled, and show any messages since the last."""
        shown = len(self.env.http_requests)
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self.lock:
                await self.run_due_work()
                if (sent := len(self.env.http_requests)) > shown:
                    shown = sent
                    await show_updates()

    @property
    def _me(self) -> discord.ClientUser:
        assert self.bot.user
        return self.bot.user

    def _names(self) -> dict[str, tuple[str, str]]:
        names = {player.mention: ("@", name) for name, player in self.players.items()}
        names[self._me.mention] = "@", self._me.name
        names[self.channel.mention] = "#", "poker"
        return names


@asynccontextmanager
async def open_room(
    random: Random | None = None,
    clock: Clock = wall_clock,
    simulated: int = 0,
    language: str = DEFAULT,
) -> AsyncIterator[Room]:
    """Start the bot with default settings and a database in memory: nothing real is touched."""
    async with open_database(None) as database:
        room_clock = RoomClock(clock)
        bot = WordPoker(Settings(shard_count=1), database, clock=room_clock, random=random)
        async with _open_server(bot, simulated) as (env, channel, players):
            store, sync_clock = bot.app.runtime.store, partial(_sync_clock, env, bot)
            others = SimulatedPlayers(channel, database, store, random or Random(), sync_clock)
            others.add([players[name] for name in names(simulated)])
            if language != DEFAULT:
                chosen = {"language": language}
                await database.write(servers.change, bot.guilds[0].id, chosen, room_clock())
                await bot.app.prepare()
            yield Room(env, bot, channel, players, others, room_clock, language)


@asynccontextmanager
async def _open_server(
    bot: WordPoker, simulated: int
) -> AsyncIterator[tuple[simcord.Env, simcord.ChannelHandle, dict[str, simcord.MemberActor]]]:
    env = simcord.Env(bot, settle_timeout=30)
    env.backend.bot_user.name = "WordPoker"
    _sync_clock(env, bot)
    await env.start()
    try:
        alice, bob = env.create_user("alice"), env.create_user("bob")
        server = env.create_guild("Word Poker")
        managers = server.create_role(
            "managers", permissions=discord.Permissions(manage_guild=True)
        )
        channel = server.create_text_channel("poker")
        players = {
            "alice": server.add_member(alice, roles=[managers]),
            "bob": server.add_member(bob),
            **{name: server.add_member(env.create_user(name)) for name in names(simulated)},
        }
        await env.settle()
        await bot.app.scheduler.catch_up()  # This registers /poker.
        yield env, channel, players
    finally:
        await env.shutdown()


def _sync_clock(env: simcord.Env, bot: WordPoker) -> None:
    # Not `advance_time`: while that runs, simcord turns down a click from the page.
    env.backend.advance_clock(max(0.0, (bot.app.timetable.now() - env.now()).total_seconds()))
