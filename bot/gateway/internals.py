"""Every use of discord.py's private names, which are why discord.py is held to one minor version.

`benchmarks/internals.py` measures `hear_payloads` and `send_message` against the public calls.
"""

from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters

Payload = Mapping[str, Any]

_NO_PREVIEWS = discord.MessageFlags.suppress_embeds.flag
_TEXT_PARTS = {"content", "allowed_mentions", "message_reference", "nonce"}
_NO_SECOND_TIMER = aiohttp.ClientTimeout()  # `TimeoutConnector` already limits every request.


def hear_payloads(client: discord.Client, hear: Callable[[Payload], None]) -> None:
    """Pass on each new message as the gateway sent it, in place of `on_message`.

    Nearly all chat is not for the bot, and building a `Message` is most of what a line costs.
    """
    client._connection.parsers["MESSAGE_CREATE"] = hear


async def send_message(client: discord.Client, channel_id: int, **parts: Any) -> Payload:
    """Send as `channel.send` does, but return Discord's JSON without building a `Message`."""
    if not parts.keys() <= _TEXT_PARTS:
        flags = discord.MessageFlags(suppress_embeds=True)  # discord.py sets a layout's flag in it.
        with handle_message_parameters(flags=flags, **parts) as params:
            return await client.http.send_message(channel_id, params=params)
    mentions = parts["allowed_mentions"].to_dict()
    parts.update(allowed_mentions=mentions, enforce_nonce=True, flags=_NO_PREVIEWS)
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
    sent: Payload = await client.http.request(route, json=parts, timeout=_NO_SECOND_TIMER)
    return sent


async def registered_commands(client: discord.Client) -> Any:
    """Return the slash commands as JSON. `fetch_commands` drops translations and some fields."""
    route = Route("GET", "/applications/{app}/commands", app=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


class ShardSocket:
    """A shard's heartbeats. discord.py sends one every 41 s, and has no public call for more."""

    def __init__(self, shard: discord.ShardInfo) -> None:
        self._socket = shard._parent.ws
        self._keep_alive = getattr(self._socket, "_keep_alive", None)

    @property
    def exists(self) -> bool:
        """Whether there is a real connection. simcord has none."""
        return hasattr(self._socket, "_keep_alive")

    @property
    def last_answer(self) -> float:
        """When Discord last answered a heartbeat, by `time.perf_counter`."""
        return self._keep_alive._last_ack if self._keep_alive else 0.0

    @property
    def last_heard(self) -> float:
        """When anything last came from Discord, by `time.perf_counter`."""
        return self._keep_alive._last_recv if self._keep_alive else perf_counter()

    async def beat(self) -> None:
        if self._keep_alive:
            await self._socket.send_heartbeat(self._keep_alive.beat())
