"""The real bot in simcord, with people whose tests read like a conversation."""

import re
from contextlib import AsyncExitStack, asynccontextmanager
from copy import copy
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from random import Random

import discord
import simcord
from simcord.results import to_discord_message

from bot.cli.chat.messages import buttons_of, text_of
from bot.database.columns import metadata
from bot.gateway.client import WordPoker
from bot.hosting.settings import Settings
from bot.standings import record_store
from tests.databases import open_migrated
from tests.racks import rack_in
from tests.stub import openapi
from tests.stub.rest import text_in

START = datetime(2026, 3, 4, 12, tzinfo=UTC)  # A Wednesday.


@dataclass
class Said:
    """A message from the bot, as it stood when it was read."""

    message: discord.Message

    @property
    def text(self):
        return text_of(self.message)

    @property
    def headline(self):
        return self.text.splitlines()[0]

    @property
    def private(self):
        return self.message.flags.ephemeral

    @property
    def buttons(self):
        return {each.label: each.custom_id for each in buttons_of(self.message)}

    @property
    def is_card(self):
        return any(isinstance(each, discord.Container) for each in self.message.components)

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

    def sees_after(self, message_id, channel):
        """Yield the bot's later messages. `history` would rebuild every earlier one as well."""
        env, bot_id = self.club.env, self.club.bot.user.id
        for id, message in sorted(env.backend.messages.get(channel.id, {}).items()):
            if id > message_id and message.author_id == bot_id and message.visible_to(self.id):
                yield Said(to_discord_message(env, message))

    async def says(self, text, channel=None):
        """Send a message, and return the bot's first answer, or None."""
        self.club.now += self.club.pace
        channel = channel or self.club.channel
        sent = await self.actor.send(channel, text)
        return next(self.sees_after(sent.id, channel), None)

    async def types(self, text, channel=None):
        """Send a message, and return the bot's reactions to it."""
        self.club.now += self.club.pace
        return self.club.reactions_to(await self.actor.send(channel or self.club.channel, text))

    async def whispers(self, text):
        self.club.now += self.club.pace
        sent = await self.actor.send_dm(text)
        return next(self.sees_after(sent.id, self.actor.user.dm_channel), None)

    async def slashes(self, name, channel=None, **fields):
        self.club.now += self.club.pace
        channel = channel or self.club.channel
        return said_in(await self.actor.slash(channel, f"poker {name}", **fields))

    async def presses(self, label, on):
        return said_in(await self.actor.click(on.message, label=label))

    async def opens_form(self, on, label="Enter word"):
        return await self.actor.click(on.message, label=label)

    async def chooses(self, menu_id, *values, on):
        return said_in(await self.actor.select(on.message, values, custom_id=menu_id))

    async def submits(self, word, form):
        return said_in(await self.actor.submit_modal(form, {"answer": word}))

    async def enters(self, word, on):
        return await self.submits(word, await self.opens_form(on))

    async def plays(self, word, offer):
        pressed = await self.actor.click(offer.message, label="Play")
        if pressed.modal:  # A tournament's rack is public.
            return await self.submits(word, pressed)
        return await self.enters(word, on=said_in(pressed))

    async def solves_the_daily(self):
        panel = await self.presses("Play", await self.says("!poker daily"))
        return await self.enters(rack_in(panel.text).words()[0].word, on=panel)

    async def is_forgotten(self):
        await self.presses("Erase my data", await self.slashes("forget"))

    async def reads(self, board):
        """Return the ranked lines of a board."""
        text = (await self.says(f"!poker top {board}")).text
        return re.findall(r"^(?:\d+\w\w|\w+ \d{4} ·) \*\*.*", text, re.M)


def said_in(result):
    """Return an interaction's answer. After a deferred press, a new message is a follow-up."""
    answer = result.followups[0] if result.deferred and result.followups else result.response
    return Said(answer.message) if answer else None


class Club:
    pace = timedelta(seconds=1.1)
    """How long each command takes to type: slow enough for the throttle."""

    def __init__(self, settings):
        self.settings = settings
        self.env = None
        self.random = Random(1)
        self.databases = AsyncExitStack()

    @property
    def now(self):
        """simcord's time, which its ids carry as Discord's do."""
        return self.env.now() if self.env else START

    @now.setter
    def now(self, moment):
        self.env.backend.advance_clock((moment - self.env.now()).total_seconds())

    @property
    def commands(self):
        return self.bot.app.dispatcher.commands

    async def new_bot(self):
        self.database = await self.databases.enter_async_context(
            open_migrated(self.settings.database)
        )
        self.bot = WordPoker(
            self.settings, self.database, clock=lambda: self.now, random=self.random
        )
        return self.bot

    async def wait(self, **duration):
        """Let time pass with the bot running."""
        self.now += timedelta(**duration)
        await self.env.settle()
        await self.bot.app.scheduler.catch_up()
        await self.env.settle()

    async def restart(self, **downtime):
        self.now += timedelta(**downtime)
        await self.env.restart_bot(await self.new_bot())
        await self.wait()

    async def duel(self, first="apple", second="least", between=None):
        """Play a whole duel, by default one that Alice wins against Bob, and return the reveal."""
        host, guest = between or (self.alice, self.bob)
        offer = await host.says(f"!poker duel {guest.mention}")
        await host.plays(first, offer)
        await guest.plays(second, offer)
        return self.latest

    async def start_tournament(self, people, terms=""):
        """Have the first of these people open one, the rest join, and the first rack be dealt."""
        lobby = await people[0].says(f"!poker tournament {terms}")
        for person in people[1:]:
            await person.presses("Join", lobby)
        await people[0].presses("Start", lobby)
        return self.latest

    async def play_rack(self, words):
        """Have each person play their word for the latest rack, a second apart."""
        rack = self.latest
        for person, word in words.items():
            self.now += timedelta(seconds=1)
            await person.plays(word, rack)
        return self.latest

    async def tournament(self, words):
        """Play a whole tournament of one rack, and return its last message."""
        await self.start_tournament(list(words), "1 rack")
        return await self.play_rack(words)

    async def moderates(self, action, player=None, *labels):
        """Have Alice use a moderator's tool and press these buttons, and return the last answer."""
        fields = {"player": player.actor} if player else {}
        said = await self.alice.slashes("mod", action=action, **fields)
        for label in labels:
            said = await self.alice.presses(label, said)
        return said

    def public(self, channel=None):
        onlooker = self.carol.sees(channel)
        return [said for said in onlooker if not said.private]

    @property
    def latest(self):
        return self.public()[-1]

    def reactions_to(self, message):
        stored = self.env.backend.get_message(message.channel.id, message.id)
        return "".join(str(each.emoji) for each in to_discord_message(self.env, stored).reactions)

    def reread(self, said):
        stored = self.env.backend.get_message(said.message.channel.id, said.message.id)
        return Said(to_discord_message(self.env, stored))

    async def dump(self, own_records=True):
        """Return everything in the database, as text. A row's own repr cuts long values short.

        People's own records belong to no server or game, so a test of those can leave them out.
        """
        left_out = () if own_records else record_store.DATA_OWNER.tables

        def rows(connection):
            tables = [each for each in metadata.sorted_tables if each not in left_out]
            return [list(map(tuple, connection.execute(table.select()))) for table in tables]

        return repr(await self.database.read(rows))

    async def seat_everyone(self):
        env = self.env
        self.server = env.create_guild()
        self.channel = self.server.create_text_channel("poker")
        managers = self.server.create_role(
            "mods", permissions=discord.Permissions(manage_guild=True)
        )
        self.alice = self.join("alice", roles=[managers])
        self.bob, self.carol = self.join("bob"), self.join("carol")
        await self.wait()

    async def elsewhere(self):
        """Return the same bot and people, in a second server."""
        other = copy(self)
        other.server = self.env.create_guild("Other")
        other.channel = other.server.create_text_channel("games")
        managers = other.server.create_role(
            "mods", permissions=discord.Permissions(manage_guild=True)
        )
        other.alice, other.bob, other.carol = (
            Member(other, other.server.add_member(each.actor.user, roles=[managers]))
            for each in (self.alice, self.bob, self.carol)
        )
        await self.wait()
        return other

    def join(self, name, bot=False, **membership):
        user = self.env.create_user(name, bot=bot)
        return Member(self, self.server.add_member(user, **membership))

    async def champions_role(self):
        """Return a role that the bot is able to give."""
        role = self.server.create_role("Champion", permissions=discord.Permissions.none())
        await self.env.settle()
        return role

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

    @property
    def posted_texts(self):
        return list(map(text_in, self.posts))

    @property
    def pings(self):
        """Whom each message has notified, answers to interactions included, if anybody."""
        bodies = [
            r.json.get("data", r.json)
            for r in self.env.http_requests
            if r.method == "POST" and r.json
        ]
        allowed = (body.get("allowed_mentions", {}).get("users") for body in bodies)
        return [set(map(int, users)) for users in allowed if users]


@asynccontextmanager
async def open_club(database=None, **settings):
    club = Club(Settings(database=database, shard_count=1, **settings))
    # Not `simcord.run`, which must be left in the task that entered it, and a fixture is not.
    club.env = env = simcord.Env(await club.new_bot(), settle_timeout=20)
    club.now = START
    await env.start()
    try:
        await club.seat_everyone()
        yield club
    finally:
        await env.shutdown()
        await club.databases.aclose()
    env.raise_errors()
    openapi.check((r.method, r.path, r.params, r.json) for r in env.http_requests)
