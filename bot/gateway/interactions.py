"""An interaction as the target of a reply: its one answer, and what may follow it."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import discord

from bot.gateway.components import modal_of
from bot.gateway.permissions import Rights
from bot.gateway.targets import REQUEST_FAILURES, Parts, as_edit
from bot.messaging.reply import Reply
from bot.messaging.request import TIME_TO_ANSWER

_ALREADY_ANSWERED, _UNKNOWN = 40060, 10062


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

    def already_shows(self, reply: Reply) -> bool:
        """Return whether the message that a reply replaces has the reply's picture on it."""
        pressed, picture = self.interaction.message, reply.picture
        if not (reply.replaces and picture and pressed):
            return False
        shown = [(each.filename, each.description) for each in pressed.attachments]
        return shown == [(picture.name, picture.alt)]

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
        return await self._check_first_answer(reply, parts) if reply.confirms else None

    async def _check_first_answer(self, reply: Reply, parts: Parts) -> int | None:
        """Return the id of an answer already given, and correct a private one that differs."""
        with suppress(*REQUEST_FAILURES):
            answer = await self.interaction.original_response()
            if answer.flags.ephemeral == reply.private:
                if reply.private and answer.content != parts["content"]:
                    await answer.edit(**as_edit(parts))
                return answer.id
        return None

    @contextmanager
    def _unless_taken(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            # The loser of a race may also be told "unknown", which later on means "too late".
            young = discord.utils.utcnow() - self.interaction.created_at < TIME_TO_ANSWER
            self.taken = error.code == _ALREADY_ANSWERED or (error.code == _UNKNOWN and young)
            if not self.taken:
                raise

    async def _transmit_in_time(self, reply: Reply, parts: Parts) -> int | None:
        response = self.interaction.response
        if reply.form:
            await response.send_modal(modal_of(reply.form))
            return None
        if reply.replaces:
            edit, pressed = as_edit(parts), self.interaction.message
            if self.already_shows(reply):
                del edit["attachments"]
            await response.edit_message(**edit)
            return pressed.id if pressed else None
        return (await response.send_message(ephemeral=reply.private, **parts)).message_id

    async def _transmit_late(self, reply: Reply, parts: Parts) -> int | None:
        interaction = self.interaction
        if (reply.private == self.deferred_in_private and not reply.pings) or reply.replaces:
            return (await interaction.edit_original_response(**as_edit(parts))).id
        # An edit notifies nobody, and cannot change who sees "thinking…". A new message can.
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
