"""The channels that a reply can go to. `outbox.send` decides what goes there."""

from dataclasses import dataclass
from hashlib import blake2s
from typing import Any, Protocol

import discord
from discord.http import handle_message_parameters

from bot.gateway.permissions import Rights, rights_in
from bot.render.reply import Reply

Parts = dict[str, Any]
"""The content, mentions, files and view of a message, as discord.py's keyword arguments."""


Channel = (
    discord.TextChannel
    | discord.Thread
    | discord.VoiceChannel
    | discord.StageChannel
    | discord.PartialMessageable
)


_NO_PREVIEWS = discord.MessageFlags(suppress_embeds=True)


class Target(Protocol):
    @property
    def rights(self) -> Rights: ...

    @property
    def repeatable(self) -> bool:
        """Whether sending twice shows once, so that an attempt in doubt may be repeated."""

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        """Send once, and return the message's id if it is known."""


class NewMessage:
    """A message in a channel. Discord drops a second one with the same key."""

    repeatable = True

    def __init__(
        self,
        client: discord.Client,
        channel: discord.abc.Snowflake,
        key: str,
        answers: int | None = None,
    ) -> None:
        self.rights = rights_in(channel)
        self._http, self._channel_id, self._answers = client.http, channel.id, answers
        self._nonce = blake2s(key.encode(), digest_size=12).hexdigest()

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        if self._answers and rights.reply:
            parts["message_reference"] = {"message_id": self._answers, "fail_if_not_exists": False}
        # What `channel.send` does, short of building a whole Message from Discord's answer.
        with handle_message_parameters(nonce=self._nonce, flags=_NO_PREVIEWS, **parts) as params:
            return int((await self._http.send_message(self._channel_id, params=params))["id"])


@dataclass(slots=True)
class DirectMessage:
    client: discord.Client
    person_id: int
    key: str
    repeatable = True
    rights = Rights()

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        channel = await self.client.create_dm(discord.Object(self.person_id))
        return await NewMessage(self.client, channel, self.key).transmit(reply, parts, rights)


@dataclass(slots=True)
class Edit:
    channel: Channel
    message_id: int
    repeatable = True

    @property
    def rights(self) -> Rights:
        return rights_in(self.channel)

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        await self.channel.get_partial_message(self.message_id).edit(**as_edit(parts))
        return self.message_id


def as_edit(parts: Parts) -> Parts:
    """Return the parts as an edit, in which whatever is absent must be removed outright."""
    edit = {"view": None, **parts}
    edit["attachments"] = edit.pop("files", [])
    return edit


def channel_of(client: discord.Client, channel_id: int, server_id: int | None) -> Channel:
    """Return a channel to write to. DMs and archived threads are not cached, and work anyway."""
    server = client.get_guild(server_id or 0)
    cached = server.get_channel_or_thread(channel_id) if server else None
    if isinstance(cached, Channel):
        return cached
    return client.get_partial_messageable(channel_id, guild_id=server_id)
