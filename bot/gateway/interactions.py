"""An interaction as the target of a reply: its one answer, follow-ups, and later edits."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto

import discord

from bot.gateway.components import modal_of
from bot.gateway.parts import Parts, parts_of, parts_of_edit, wording_of, wording_on
from bot.gateway.permissions import Rights
from bot.gateway.targets import REQUEST_FAILURES
from bot.messaging.reply import Reply
from bot.messaging.request import TIME_TO_ANSWER

_ALREADY_ANSWERED, _UNKNOWN = 40060, 10062


class Deferral(Enum):
    SILENT = auto()
    """Type 6, for a press: nothing new shows, and a later edit reaches the pressed message."""
    THINKING_IN_PUBLIC = auto()
    """Type 5: a new message says "thinking…", and a later edit replaces those words."""
    THINKING_IN_PRIVATE = auto()


@dataclass
class Answer:
    """The answer to an interaction, whether in time or after `defer`."""

    interaction: discord.Interaction
    deferred: Deferral | None = None
    taken: bool = False
    """Whether another process of the bot, or an attempt that seemed to fail, has answered."""
    repeatable = True

    @property
    def rights(self) -> Rights:
        in_server = self.interaction.guild_id is not None
        return Rights(attach=self.interaction.app_permissions.attach_files or not in_server)

    @property
    def answered(self) -> bool:
        """Whether this process, rather than another, gave the first response."""
        return self.interaction.response.is_done()

    @property
    def answer_is_original(self) -> bool:
        """Whether the token's "original response" is the message that holds the reply."""
        return self.answered and self.repeatable

    async def defer(self, private: bool) -> None:
        """Acknowledge now, to answer later. `private` applies only where no message was pressed."""
        interaction = self.interaction
        with self._suppress_if_answered():
            if interaction.type is discord.InteractionType.component or interaction.message:
                await interaction.response.defer()
                self.deferred = Deferral.SILENT
            else:
                await interaction.response.defer(thinking=True, ephemeral=private)
                self.deferred = _thinking(private)

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        if self.deferred:
            return await self._transmit_late(reply, png)
        if not self.taken:
            with self._suppress_if_answered():
                return await self._transmit_in_time(reply, png)
        return await self._check_first_answer(reply, png) if reply.confirms else None

    async def _check_first_answer(self, reply: Reply, png: bytes | None) -> int | None:
        """Return the earlier answer's id, and edit a private answer whose text differs."""
        pressed = self.interaction.message
        with suppress(*REQUEST_FAILURES):
            answer = await self.interaction.original_response()
            if pressed and answer.id == pressed.id and not reply.replaces:
                # Somebody deferred, and owes a follow-up. It may be this process, whose deferral
                # seemed to fail, and a rack that is shown twice is better than one that is lost.
                follow_up = FollowUp(self.interaction).transmit
                return await follow_up(reply, png, self.rights) if reply.follows_up else None
            if answer.flags.ephemeral == reply.private:
                edit = parts_of_edit(reply, png, answer.flags.components_v2)
                if reply.private and wording_on(answer) != wording_of(edit):
                    await answer.edit(**edit)
                return answer.id
        return None

    @contextmanager
    def _suppress_if_answered(self) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            # "Unknown" means "already answered" for a young interaction, and "too late" otherwise.
            young = discord.utils.utcnow() - self.interaction.created_at < TIME_TO_ANSWER
            self.taken = error.code == _ALREADY_ANSWERED or (error.code == _UNKNOWN and young)
            if not self.taken:
                raise

    async def _transmit_in_time(self, reply: Reply, png: bytes | None) -> int | None:
        response = self.interaction.response
        if reply.form:
            await response.send_modal(modal_of(reply.form))
            return None
        if reply.replaces:
            await response.edit_message(**self._as_edit(reply, png))
            return pressed.id if (pressed := self.interaction.message) else None
        sent = await response.send_message(ephemeral=reply.private, **parts_of(reply, png))
        return sent.message_id

    async def _transmit_late(self, reply: Reply, png: bytes | None) -> int | None:
        interaction, thinking = self.interaction, self.deferred is not Deferral.SILENT
        if reply.replaces or (self.deferred is _thinking(reply.private) and not reply.pings):
            return (await interaction.edit_original_response(**self._as_edit(reply, png))).id
        # An edit notifies nobody, and cannot change who sees "thinking…". A new message can.
        if thinking:
            await interaction.edit_original_response(content="…")
        self.repeatable = False
        message_id = await FollowUp(interaction).transmit(reply, png, self.rights)
        if thinking:
            await interaction.delete_original_response()
        return message_id

    def _as_edit(self, reply: Reply, png: bytes | None) -> Parts:
        pressed = self.interaction.message
        return parts_of_edit(reply, png, bool(pressed and pressed.flags.components_v2))


class FollowUp(Answer):
    """One more message in an interaction that has had its answer."""

    repeatable = False

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        followup, parts = self.interaction.followup, parts_of(reply, png)
        return (await followup.send(ephemeral=reply.private, wait=True, **parts)).id


@dataclass
class TokenEdit(Answer):
    """An edit of an interaction's answer, or of the message that a deferred press was on."""

    follow_up_id: int | None = None
    """The follow-up to edit instead."""

    async def transmit(self, reply: Reply, png: bytes | None, rights: Rights) -> int | None:
        edit = parts_of_edit(reply, png, over_layout=True)
        if self.follow_up_id:
            return (await self.interaction.followup.edit_message(self.follow_up_id, **edit)).id
        return (await self.interaction.edit_original_response(**edit)).id


def _thinking(private: bool) -> Deferral:
    return Deferral.THINKING_IN_PRIVATE if private else Deferral.THINKING_IN_PUBLIC
