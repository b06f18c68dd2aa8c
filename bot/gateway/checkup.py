"""Asking Discord whether the app is set up and behaves as assumed, without opening the gateway."""

from collections.abc import AsyncIterator
from typing import NamedTuple

import discord

from bot.gateway import installing
from bot.gateway.permissions import INTENT_FIX, invite_link, may_read_messages
from bot.gateway.serving import plain_errors
from bot.gateway.timeouts import ImpatientConnector
from bot.gateway.trial import Trial
from bot.hosting.findings import Finding


class Invite(NamedTuple):
    link: str


async def findings(token: str, channel_id: int | None) -> AsyncIterator[Finding | Invite]:
    """Yield each as it is found. A token that cannot log in raises `SetupError`."""
    client = discord.Client(
        intents=discord.Intents(guilds=True),
        max_ratelimit_timeout=30,
        connector=ImpatientConnector(),
    )
    async with client:
        with plain_errors():
            await client.login(token)
        app = client.application
        assert app
        yield Finding("Token", f"belongs to {client.user}")
        intent_fix = None if may_read_messages(app.flags) else INTENT_FIX
        yield Finding.unless(intent_fix, "Intent", "Message Content is on")
        yield Finding.unless(installing.unticked(app), "Installs", "for servers and for users")
        yield Finding.unless(
            installing.lacking_defaults(app), "Add App", "installs the bot with its permissions"
        )
        if channel_id:
            async for finding in Trial(client, channel_id).findings():
                yield finding
        yield Invite(invite_link(app.id))
