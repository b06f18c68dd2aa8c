"""Whether the gateway is really there. discord.py takes a minute to notice a dead connection."""

from contextlib import suppress
from time import perf_counter

import discord

from bot.games.seat import GRACE


async def is_hearing(client: discord.AutoShardedClient) -> bool:
    """Return whether each open shard has just heard from Discord, and nudge any that has not.

    A deadline is enforced `GRACE` after it passes, so hearing within `GRACE` shows that a word
    sent in time would have arrived. The nudge is a heartbeat, whose answer counts next time.
    """
    hearing = True
    for shard in client.shards.values():
        socket = shard._parent.ws
        heart = getattr(socket, "_keep_alive", None)  # simcord's sockets have none.
        if heart and socket.open and perf_counter() - heart._last_recv > GRACE.total_seconds():
            hearing = False
            with suppress(discord.ConnectionClosed, OSError):
                await socket.send_heartbeat(heart.beat())
    return hearing
