"""Proof that the gateway has delivered all that was sent. discord.py takes a minute to doubt it.

Discord answers a heartbeat on the same stream as events, so what it sent before arrives before.
"""

import asyncio
from contextlib import suppress
from time import perf_counter

import discord

from bot.gateway.internals import Heart

PATIENCE_SECONDS = 1.5
APART_SECONDS = 1.0
"""Discord closes a connection that sends 120 frames in a minute."""
LONG_SILENCE_SECONDS = 10.0
_POLL_SECONDS = 0.02


class Heartbeat:
    """One shard's."""

    def __init__(self) -> None:
        self._last_beat = float("-inf")
        self._silent_since: float | None = None
        self._heard_up_to = float("-inf")
        self._turn = asyncio.Lock()

    async def has_heard_all(self, shard: discord.ShardInfo) -> bool:
        """Callers take turns, to keep to the pace, and one heartbeat serves all who waited."""
        asked_at = perf_counter()
        async with self._turn:
            return asked_at < self._heard_up_to or await self._prove(shard)

    def lost(self, since: float | None = None) -> None:
        if self._silent_since is None:
            self._silent_since = since or perf_counter()

    def resumed(self) -> bool:
        """Return whether the silence was long. Discord replays events, but promises no presses."""
        since, self._silent_since = self._silent_since, None
        return since is not None and perf_counter() - since > LONG_SILENCE_SECONDS

    async def _prove(self, shard: discord.ShardInfo) -> bool:
        began_at = perf_counter()
        # After a stall, the first answer may be to an old heartbeat, with moves still behind it.
        for _ in range(1 if self._silent_since is None else 2):
            heart = Heart(shard)
            if not await self._is_answered(heart):
                self.lost(heart.last_heard)
                return False
        self._silent_since, self._heard_up_to = None, began_at
        return True

    async def _is_answered(self, heart: Heart) -> bool:
        if not heart.exists:
            return True
        await asyncio.sleep(self._last_beat + APART_SECONDS - perf_counter())
        self._last_beat = sent = perf_counter()
        with suppress(discord.ConnectionClosed, OSError):  # A time-out is an OSError too.
            async with asyncio.timeout(PATIENCE_SECONDS):
                await heart.beat()
                while True:
                    await asyncio.sleep(_POLL_SECONDS)
                    if heart.last_answer > sent:
                        return True
        return False
