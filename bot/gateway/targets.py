"""The places that a reply can go. `Outbox.send` decides what goes there."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from hashlib import blake2s
from typing import Any, Protocol

import discord
from discord.http import handle_message_parameters

from bot.gateway.components import modal_of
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


_ALREADY_ANSWERED, _UNKNOWN = 40060, 10062
_TIME_TO_ANSWER = timedelta(seconds=3)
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


@dataclass
class Answer:
    """The answer to an interaction, whether in time or after `defer`."""

    interaction: discord.Interaction
    deferred_in_private: bool | None = None
    taken: bool = False
    """Whether another copy of the bot, or an attempt that seemed to fail, has answered."""
    repeatable = True

    @property
    def rights(self) -> Rights:
        in_server = self.interaction.guild_id is not None
        return Rights(attach=self.interaction.app_permissions.attach_files or not in_server)

    @property
    def answered(self) -> bool:
        """Whether this process, rather than another copy, gave the first response."""
        return self.interaction.response.is_done()

    async def defer(self, private: bool) -> None:
        with self._unless_taken():
            await self.interaction.response.defer(thinking=True, ephemeral=private)
            self.deferred_in_private = private

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        if self.deferred_in_private is not None:
            return await self._transmit_late(reply, parts)
        if not self.taken:
            with self._unless_taken():
                return await self._transmit_in_time(reply, parts)
        return None

    @contextmanager
    def _unless_taken(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            # The loser of a race may also be told "unknown", which later on means "too late".
            young = discord.utils.utcnow() - self.interaction.created_at < _TIME_TO_ANSWER
            self.taken = error.code == _ALREADY_ANSWERED or (error.code == _UNKNOWN and young)
            if not self.taken:
                raise

    async def _transmit_in_time(self, reply: Reply, parts: Parts) -> int | None:
        response = self.interaction.response
        if reply.form:
            await response.send_modal(modal_of(reply.form))
            return None
        if reply.replaces:
            edited = await response.edit_message(**as_edit(parts))
            return edited.message_id if edited else None
        return (await response.send_message(ephemeral=reply.private, **parts)).message_id

    async def _transmit_late(self, reply: Reply, parts: Parts) -> int | None:
        interaction = self.interaction
        if reply.private == self.deferred_in_private or reply.replaces:
            return (await interaction.edit_original_response(**as_edit(parts))).id
        # Who sees "thinking…" was fixed when it was sent, so this reply needs a message of its own.
        await interaction.edit_original_response(content="…")
        self.repeatable = False
        message_id = await FollowUp(interaction).transmit(reply, parts, self.rights)
        await interaction.delete_original_response()
        return message_id


class FollowUp(Answer):
    """One more message in an interaction that has had its answer."""

    repeatable = False

    async def transmit(self, reply: Reply, parts: Parts, rights: Rights) -> int | None:
        message = await self.interaction.followup.send(ephemeral=reply.private, wait=True, **parts)
        return message.id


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
