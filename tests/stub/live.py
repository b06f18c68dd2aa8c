"""The real bot in the test's own process, on the stub's sockets and the stub's clock."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import timedelta
from random import Random

import discord
import yarl

from bot.gateway import heartbeat
from bot.gateway.client import WordPoker
from bot.hosting.settings import Settings
from tests.databases import open_migrated
from tests.stub.server import CHANNEL, PATIENCE


class Live:
    def __init__(self, stub, bot, database):
        self.stub, self.bot, self.database = stub, bot, database

    def skip(self, **duration):
        """Move the clock on, as if the scheduler had slept through it."""
        self.stub.ahead += timedelta(**duration)
        self.bot.app.timetable.interrupt()

    async def settle(self):
        """Return once the bot has finished all that it has begun, and all that is due."""
        async with asyncio.timeout(PATIENCE):
            while True:
                await self.bot.app.scheduler.catch_up()
                if not self.bot.running_tasks:
                    return
                await asyncio.wait(self.bot.running_tasks)

    async def wait(self, **duration):
        await self.settle()
        self.skip(**duration)
        await self.settle()

    async def duel_in_play(self, host=1, guest=2, channel=CHANNEL):
        """Return a duel's form, once the host has played LEAST and the guest is thinking."""
        offer = await self.stub.say(host, f"!poker duel <@{guest}>", channel)
        play, form = offer.buttons["Play"], offer.buttons["Play"].replace("play", "word")
        await self.stub.press(host, play, channel)
        await self.stub.submit(host, form, "least", channel)
        await self.stub.press(guest, play, channel)
        await self.settle()
        return form


@asynccontextmanager
async def live_bot(stub, monkeypatch, location, shards=1):
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{stub.port}/api/v10")
    monkeypatch.setattr(
        discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(stub.gateway_url)
    )
    # The stub needs none of the pauses that Discord does.
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda self: 0)
    monkeypatch.setattr(WordPoker, "before_identify_hook", lambda *_, **__: asyncio.sleep(0))
    monkeypatch.setattr(heartbeat, "INTERVAL_SECONDS", 0)
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_migrated(location))
        settings = Settings(token=stub.token, shard_count=shards)
        bot = WordPoker(settings, database, clock=stub.now, random=Random(1))
        bot._connection.guild_ready_timeout = 0.05
        await stack.enter_async_context(bot)
        await bot.login(stub.token)
        tasks = [asyncio.create_task(bot.connect()), asyncio.create_task(bot.app.scheduler.run())]
        try:
            await bot.wait_until_ready()
            yield Live(stub, bot, database)
        finally:
            for task in (*tasks, *bot.running_tasks, *bot.app.scheduler.running_tasks):
                task.cancel()
