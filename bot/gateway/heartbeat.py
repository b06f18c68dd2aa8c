"""Checking that the gateway has delivered every event. discord.py takes a minute to see a stall.

A heartbeat's answer shares a stream with events, so it proves that all earlier events arrived.
"""

import asyncio
from contextlib import suppress
from time import perf_counter

import discord

from bot.gateway.internals import ShardSocket

TIMEOUT_SECONDS = 1.5
INTERVAL_SECONDS = 1.0
"""The least time between heartbeats. Discord closes a connection at 120 frames a minute."""
LONG_SILENCE_SECONDS = 10.0
_POLL_SECONDS = 0.02


class Heartbeat:
    """Sends extra heartbeats on one shard, and tracks how long the shard has been silent."""

    def __init__(self) -> None:
        self._last_beat = float("-inf")
        self._silent_since: float | None = None
        self._heard_up_to = float("-inf")
        self._turn = asyncio.Lock()

    async def has_heard_all(self, shard: discord.ShardInfo) -> bool:
        """Return whether all events up to now have arrived. Waiting callers share a heartbeat."""
        asked_at = perf_counter()
        async with self._turn:
            return asked_at < self._heard_up_to or await self._prove(shard)

    def lost(self, since: float | None = None) -> None:
        if self._silent_since is None:
            self._silent_since = since or perf_counter()

    def resumed(self) -> bool:
        """End a silence, and return whether it was long. Discord may not replay button presses."""
        since, self._silent_since = self._silent_since, None
        return since is not None and perf_counter() - since > LONG_SILENCE_SECONDS

    async def _prove(self, shard: discord.ShardInfo) -> bool:
        began_at = perf_counter()
        # After a stall, the first answer may be to an old heartbeat, with moves still behind it.
        for _ in range(1 if self._silent_since is None else 2):
            socket = ShardSocket(shard)
            if not await self._is_answered(socket):
                self.lost(socket.last_heard)
                return False
        self._silent_since, self._heard_up_to = None, began_at
        return True

    async def _is_answered(self, socket: ShardSocket) -> bool:
        if not socket.exists:
            return True
        await asyncio.sleep(self._last_beat + INTERVAL_SECONDS - perf_counter())
        self._last_beat = sent = perf_counter()
        with suppress(discord.ConnectionClosed, OSError):  # A time-out is an OSError too.
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await socket.beat()
                while True:
                    await asyncio.sleep(_POLL_SECONDS)
                    if socket.last_answer > sent:
                        return True
        return False
