"""The real bot in simcord, with people whose tests read like a conversation."""

from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

import discord
import simcord

from bot.commands.services import Services
from bot.gateway.client import WordPoker
from bot.settings import Settings

START = datetime(2026, 3, 4, 12, tzinfo=UTC)  # A Wednesday.


@dataclass
class Said:
    """A message from the bot, as it stood when it was read."""

    message: discord.Message

    @property
    def text(self):
        return self.message.content

    @property
    def headline(self):
        return self.text.splitlines()[0]

    @property
    def private(self):
        return self.message.flags.ephemeral

    @property
    def buttons(self):
        rows = self.message.components
        return {
            each.label: each.custom_id for row in rows for each in row.children if not each.disabled
        }

    @property
    def files(self):
        return self.message.attachments


class Member:
    def __init__(self, club, actor):
        self.club, self.actor = club, actor
        self.id, self.mention = actor.id, actor.mention

    def sees(self, channel=None):
        history = (channel or self.club.channel).history(viewer=self.actor)
        return [Said(message) for message in history if message.author.id == self.club.bot.user.id]

    async def says(self, text, channel=None):
        """Send a message, and return the bot's first answer, or None."""
        self.club.now += self.club.pace
        channel = channel or self.club.channel
        sent = await self.actor.send(channel, text)
        return next((said for said in self.sees(channel) if said.message.id > sent.id), None)

    async def whispers(self, text):
        self.club.now += self.club.pace
        sent = await self.actor.send_dm(text)
        answers = self.sees(self.actor.user.dm_channel)
        return next((said for said in answers if said.message.id > sent.id), None)

    async def slashes(self, name, channel=None, **fields):
        self.club.now += self.club.pace
        channel = channel or self.club.channel
        return said_in(await self.actor.slash(channel, f"poker {name}", **fields))

    async def presses(self, label, on):
        return said_in(await self.actor.click(on.message, label=label))


def said_in(result):
    return Said(result.response.message) if result.response else None


class Club:
    pace = timedelta(seconds=1.1)
    """How long each command takes to type: slow enough for the throttle."""

    def __init__(self, settings):
        self.settings = settings
        self.now = START
        self.random = Random(1)

    async def new_bot(self):
        self.bot = WordPoker(self.settings, Services(lambda: self.now, self.random))
        return self.bot

    async def seat_everyone(self, env):
        self.env = env
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("poker")
        managers = self.server.create_role(
            "mods", permissions=discord.Permissions(manage_guild=True)
        )
        self.alice = self.join("alice", roles=[managers])
        self.bob, self.carol = self.join("bob"), self.join("carol")
        await env.settle()

    def join(self, name, bot=False, **membership):
        user = self.env.create_user(name, bot=bot)
        return Member(self, self.server.add_member(user, **membership))

    async def channel_without(self, *permissions):
        denied = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        channel = self.server.create_text_channel("strict", overwrites={self.bot.user: denied})
        await self.env.settle()
        return channel

    @property
    def posts(self):
        """The body of each message that the bot has tried to send to a channel."""
        requests = self.env.http_requests
        return [r.json for r in requests if r.method == "POST" and r.path.endswith("/messages")]


@asynccontextmanager
async def open_club(**settings):
    club = Club(Settings(shard_count=1, **settings))
    # Not `simcord.run`, which must be left in the task that entered it, and a fixture is not.
    env = simcord.Env(await club.new_bot(), settle_timeout=20)
    await env.start()
    try:
        await club.seat_everyone(env)
        yield club
    finally:
        await env.shutdown()
    env.raise_errors()
