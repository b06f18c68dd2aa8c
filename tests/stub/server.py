"""The stub itself, and what people do on it."""

import asyncio
import itertools
import re
from datetime import UTC, datetime, timedelta

from aiohttp import web
from discord.utils import time_snowflake

from tests.stub import openapi, payloads
from tests.stub.gateway import Gateway
from tests.stub.rest import Post, Rest, as_message

SERVER = payloads.server_id(0)
CHANNEL = payloads.channel_id(SERVER)
DM = 77
PATIENCE = 30


class StubDiscord:
    token = "stub.token.that-must-stay-out-of-logs"

    def __init__(self, servers=2, channels=3, roles=1):
        self.servers = [payloads.server_id(number) for number in range(servers)]
        self.channels, self.roles = channels, roles
        self.flags = 1 << 19  # The Message Content intent is on.
        self.members = 50
        """In each server."""
        self.installs = dict(payloads.INSTALLS)
        self.permissions = int(payloads.EVERYDAY) | payloads.USE_EXTERNAL_APPS
        """Those of whoever interacts."""
        self.threads = {}
        """By id, the threads and voice chats that interactions may come from."""
        self.gateway, self.rest = Gateway(self), Rest(self)
        self.posts, self.interactions, self.pressed = {}, {}, {}
        self.ahead = timedelta()
        """How far its clock is from the real one."""
        self._ids = (time_snowflake(self.now()) + n % (1 << 22) for n in itertools.count())
        self._waiting = {}
        self._change = asyncio.Event()

    async def __aenter__(self):
        app = web.Application(client_max_size=10 << 20)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.port = self._runner.addresses[0][1]
        self.gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        openapi.check(self.rest.requests)

    async def on_login(self):
        """Called as the bot logs in. A test may replace it."""

    def now(self):
        return datetime.now(UTC) + self.ahead

    def new_id(self):
        return next(self._ids)

    def changed(self):
        self._change.set()

    async def until(self, condition, seconds=PATIENCE):
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                self._change.clear()
                await self._change.wait()
        return result

    def publish(self, channel_id, body, answers):
        post = Post(self.new_id(), channel_id, body, answers)
        self.posts[post.id] = post
        self.answered(answers, post)
        return post

    def answered(self, event_id, post):
        waiting = self._waiting.pop(event_id, None)
        if waiting and not waiting.done():
            waiting.set_result(post)

    def containing(self, text):
        return [post for post in self.posts.values() if text in post.text]

    async def write(self, author, text, channel=CHANNEL, message_id=None):
        """Send a message without waiting for an answer."""
        server = channel >> 22 << 22
        mentioned = [payloads.user(int(found)) for found in re.findall(r"<@(\d+)>", text)]
        data = payloads.message(
            message_id or self.new_id(),
            channel,
            author,
            text,
            guild_id=str(server),
            member=payloads.member(),
            mentions=mentioned,
        )
        await self.gateway.dispatch("MESSAGE_CREATE", data, server)

    async def delete(self, post):
        del self.posts[post.id]
        server = post.channel_id >> 22 << 22
        data = {"id": str(post.id), "channel_id": str(post.channel_id), "guild_id": str(server)}
        await self.gateway.dispatch("MESSAGE_DELETE", data, server)

    async def say(self, author, text, channel=CHANNEL):
        message_id = self.new_id()
        return await self._answer_to(message_id, self.write(author, text, channel, message_id))

    async def slash(self, author, name, channel=CHANNEL, **fields):
        options = [{"name": field, "type": 3, "value": value} for field, value in fields.items()]
        subcommand = {"name": name, "type": 1, "options": options}
        data = {"id": "1", "name": "poker", "type": 1, "options": [subcommand]}
        return await self._interact(2, author, channel, data)

    async def press(self, author, custom_id, channel=CHANNEL, on=None, later=0):
        """Press a button. If `on` gives its post, an answer that replaces it does so in place.

        The press is dated `later` seconds ahead, for a bot whose clock the test cannot move.
        """
        data = {"custom_id": custom_id, "component_type": 2}
        return await self._interact(3, author, channel, data, on, later)

    async def submit(self, author, custom_id, text, channel=CHANNEL, on=None, later=0):
        field = {"type": 18, "component": {"type": 4, "custom_id": "answer", "value": text}}
        data = {"custom_id": custom_id, "components": [field]}
        return await self._interact(5, author, channel, data, on, later)

    async def _interact(self, kind, author, channel, data, on=None, later=0):
        interaction_id, server = self.new_id() + (later * 1000 << 22), channel >> 22 << 22
        self.interactions[interaction_id] = channel
        installed = server in self.servers
        event = payloads.interaction(
            interaction_id, kind, author, channel, data, installed, self.permissions
        )
        if on:
            event["message"], self.pressed[interaction_id] = as_message(on), on
        event["channel"] = self.threads.get(channel, event["channel"])
        if channel == DM:
            event = payloads.in_dm(event)
        self.last_interaction = event, server if installed else 0
        return await self.repeat(self.last_interaction)

    async def repeat(self, interaction):
        """Deliver an interaction, as if for the first time."""
        event, server = interaction
        self.rest.callbacks.pop(int(event["id"]), None)
        sending = self.gateway.dispatch("INTERACTION_CREATE", event, server)
        return await self._answer_to(int(event["id"]), sending)

    async def _answer_to(self, event_id, sending):
        answer = self._waiting[event_id] = asyncio.get_running_loop().create_future()
        await sending
        async with asyncio.timeout(PATIENCE):
            return await answer
