"""Every use of what discord.py does not make public, which is why it is held to one minor version.

`benchmarks/internals.py` measures the first two against the public way, and `docs/performance.md`
has the figures. A test fails if discord.py renames any of them.
"""

from collections.abc import Callable, Mapping
from time import perf_counter
from typing import Any

import aiohttp
import discord
from discord.http import Route, handle_message_parameters

Payload = Mapping[str, Any]

_NO_PREVIEWS = discord.MessageFlags(suppress_embeds=True)
_NO_SECOND_TIMER = aiohttp.ClientTimeout()  # `ImpatientConnector` already limits every request.


def hear_payloads(client: discord.Client, hear: Callable[[Payload], None]) -> None:
    """Pass on each new message as the gateway sent it, in place of `on_message`.

    Nearly all chat is not for the bot, and building a `Message` is most of the cost of hearing it.
    """
    client._connection.parsers["MESSAGE_CREATE"] = hear


async def send_message(client: discord.Client, channel_id: int, **parts: Any) -> Payload:
    """Do what `channel.send` does, short of building a `Message` from Discord's answer."""
    with handle_message_parameters(flags=_NO_PREVIEWS, **parts) as params:
        if params.files:
            return await client.http.send_message(channel_id, params=params)
    route = Route("POST", "/channels/{channel_id}/messages", channel_id=channel_id)
    sent: Payload = await client.http.request(route, json=params.payload, timeout=_NO_SECOND_TIMER)
    return sent


async def registered_commands(client: discord.Client) -> Any:
    """Return Discord's own JSON. `fetch_commands` drops the translations and some fields."""
    route = Route("GET", "/applications/{app}/commands", app=client.application_id)
    return await client.http.request(route, params={"with_localizations": "true"})


class Heart:
    """A shard's heartbeats. There is no public way to ask for one, and they come 41 s apart."""

    def __init__(self, shard: discord.ShardInfo) -> None:
        self._socket = shard._parent.ws
        self._keep_alive = getattr(self._socket, "_keep_alive", None)

    @property
    def exists(self) -> bool:
        """Whether there is a real connection. simcord has none."""
        return hasattr(self._socket, "_keep_alive")

    @property
    def last_answer(self) -> float:
        """When Discord last answered one, by `time.perf_counter`."""
        return self._keep_alive._last_ack if self._keep_alive else 0.0

    @property
    def last_heard(self) -> float:
        """When anything last came from Discord, by the same clock."""
        return self._keep_alive._last_recv if self._keep_alive else perf_counter()

    async def beat(self) -> None:
        if self._keep_alive:
            await self._socket.send_heartbeat(self._keep_alive.beat())
