"""The channels that a reply can go to. `sending.send` decides what goes there."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import blake2s
from typing import Protocol

import aiohttp
import discord

from bot.gateway import internals
from bot.gateway.parts import parts_of, parts_of_edit, wording_in, wording_of, wording_on
from bot.gateway.permissions import Rights, rights_in
from bot.messaging.reply import Reply

Channel = (
    discord.TextChannel
    | discord.Thread
    | discord.VoiceChannel
    | discord.StageChannel
    | discord.PartialMessageable
)


REQUEST_FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""What a request to Discord raises when it is refused, rate-limited, cut off or overdue."""

_CLOCK_SKEW = timedelta(seconds=2)


class Target(Protocol):
    """Somewhere to send a reply: a new message, an edit, or the answer to an interaction."""

    @property
    def rights(self) -> Rights: ...

    @property
    def repeatable(self) -> bool:
        """Whether sending twice shows once, so that an attempt in doubt may be repeated."""

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        """Send once, and return the message's id if it is known."""


class NewMessage:
    """A message in a channel. Discord drops a second one with the same key."""

    repeatable = True

    def __init__(
        self,
        client: discord.Client,
        channel: Channel | discord.DMChannel,
        key: str,
        answers: int | None = None,
        *,
        tried_since: datetime | None = None,
        rights: Rights | None = None,
    ) -> None:
        self.rights = rights or rights_in(channel)
        self._client, self._channel, self._answers = client, channel, answers
        self._tried_since = tried_since
        self._nonce = blake2s(key.encode(), digest_size=12).hexdigest()

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        parts, since = parts_of(reply, png), self._tried_since
        if since and (earlier_id := await self._find(wording_of(parts), since)):
            return earlier_id
        reference = {}
        if self._answers and rights.reply:
            reference["message_reference"] = {
                "message_id": str(self._answers),
                "fail_if_not_exists": False,
            }
        await asyncio.sleep(0)  # Batches a burst's requests: see `Answerer.message`.
        sent = await internals.send_message(
            self._client, self._channel.id, nonce=self._nonce, **reference, **parts
        )
        message_id = int(sent["id"])
        if reply.confirms and wording_in(sent["content"], sent.get("components", ())) != wording_of(
            parts
        ):
            edit = parts_of_edit(reply, png, over_layout=not sent["content"])
            await self._channel.get_partial_message(message_id).edit(**edit)
        return message_id

    async def _find(self, wording: list[str], since: datetime) -> int | None:
        """Return the id of the same message, if it was posted and Discord has forgotten its key."""
        if not self.rights.reply:  # Replying and searching both take Read Message History.
            return None
        with suppress(discord.Forbidden):
            async for each in self._channel.history(after=since - _CLOCK_SKEW, limit=100):
                if each.author == self._client.user and wording_on(each) == wording:
                    return each.id
        return None


@dataclass(slots=True)
class DirectMessage:
    client: discord.Client
    person_id: int
    key: str
    tried_since: datetime | None = None
    repeatable = True
    rights = Rights()

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        channel = await self.client.create_dm(discord.Object(self.person_id))
        target = NewMessage(self.client, channel, self.key, tried_since=self.tried_since)
        return await target.transmit(reply, png, rights)


@dataclass(slots=True)
class Edit:
    """An edit of a game's message, which may be a card by now, whatever it was sent as."""

    channel: Channel
    message_id: int
    repeatable = True

    @property
    def rights(self) -> Rights:
        return rights_in(self.channel)

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        await self.apply(reply, png)
        return self.message_id

    async def apply(self, reply: Reply, png: bytes | None) -> discord.Message:
        message = self.channel.get_partial_message(self.message_id)
        return await message.edit(**parts_of_edit(reply, png, over_layout=True))


def channel_of(client: discord.Client, channel_id: int, server_id: int | None) -> Channel:
    """Return a channel to write to. DMs and archived threads are not cached, and work anyway."""
    server = client.get_guild(server_id or 0)
    cached = server.get_channel_or_thread(channel_id) if server else None
    if isinstance(cached, Channel):
        return cached
    return client.get_partial_messageable(channel_id, guild_id=server_id)
