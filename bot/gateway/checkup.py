"""Asking Discord about the token, without opening the gateway."""

from typing import NamedTuple

import discord

from bot.gateway.permissions import invite_link, may_read_messages
from bot.gateway.serving import plain_errors


class Application(NamedTuple):
    name: str
    reads_messages: bool
    invite: str


async def look_up(token: str) -> Application:
    """Return the app that a token belongs to, or raise `SetupError`."""
    with plain_errors():
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await client.login(token)
            assert client.application_id
            reads_messages = may_read_messages(client.application_flags)
            return Application(str(client.user), reads_messages, invite_link(client.application_id))
