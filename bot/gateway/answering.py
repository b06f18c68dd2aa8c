"""Answering one message or interaction, from the throttle to the work that follows the reply."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial
from time import perf_counter
from typing import Any

import discord

from bot.app import throttle
from bot.app.dispatch import Dispatcher
from bot.app.throttle import Pace, Throttle
from bot.gateway import requests
from bot.gateway.closed_dms import ClosedDMs
from bot.gateway.corrections import Corrections
from bot.gateway.edit_tokens import EditTokens, token_edit
from bot.gateway.interactions import Answer, Deferral, FollowUp
from bot.gateway.internals import Payload
from bot.gateway.permissions import RightsCache
from bot.gateway.reactions import Reactions
from bot.gateway.send_queue import SendQueue
from bot.gateway.sending import picture_for, send, send_drawn
from bot.gateway.targets import REQUEST_FAILURES, Channel, NewMessage, channel_of
from bot.gateway.traffic import Traffic
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Clock
from bot.messaging.command import PRIVATE, Arguments
from bot.messaging.gateway import reply_key
from bot.messaging.markup import Usage
from bot.messaging.mistakes import EditedTooLate, Mistake, TooFast, TooManyPresses
from bot.messaging.reply import Outcome, Reaction, Receipt, Reply
from bot.messaging.request import Request
from bot.play.channel_racks import ChannelRack

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 1.5
"""Discord waits three seconds for an interaction's answer, and the network needs some of them."""

_TOO_FAST = TooFast(throttle.COMMANDS, throttle.SECONDS)


class Answerer:
    """Throttles each command or press, has the dispatcher answer it, and sends the reply."""

    def __init__(
        self,
        client: discord.Client,
        dispatcher: Dispatcher,
        metrics: HourlyMetrics,
        usage: Usage,
        closed_dms: ClosedDMs,
        tokens: EditTokens,
        traffic: Traffic,
        clock: Clock,
    ) -> None:
        self._client, self._dispatcher, self._closed_dms = client, dispatcher, closed_dms
        self._metrics, self._usage, self._tokens, self._clock = metrics, usage, tokens, clock
        self._commands = Throttle(throttle.COMMANDS)
        # Counted apart, so that leaning on another button cannot cost anyone a move.
        self._presses, self._moves = Throttle(throttle.PRESSES), Throttle(throttle.PRESSES)
        self._corrections = Corrections()
        self._queue, self.rights = SendQueue(), RightsCache()
        self._traffic, self._reactions = traffic, Reactions(traffic)

    async def message(
        self, message: Payload, text: str, edit_id: int | None = None, is_move: bool = False
    ) -> None:
        """Answer a typed command, whose `text` is what follows any prefix, or a word in a DM."""
        message_id, start = int(message["id"]), perf_counter()
        request_id = edit_id or message_id
        recent = self._corrections.remember(message_id, message, text)
        channel_id, server_id = int(message["channel_id"]), int(message.get("guild_id") or 0)
        channel = channel_of(self._client, channel_id, server_id)
        request = requests.from_message(
            request_id, message, recent.role_ids, channel, self._usage, self._clock()
        )
        rights = self.rights.in_channel(channel)
        request.can_react = rights.react
        target = NewMessage(self._client, channel, reply_key(request_id), message_id, rights=rights)
        # Yielding here and before the HTTP request takes a burst of commands through each stage
        # together, while that stage's code is in the processor's cache.
        await asyncio.sleep(0)
        if not rights.send or self._queue.is_full(channel_id):
            return
        limit = self._moves if is_move else self._commands
        if (pace := _pace(limit, request)) is Pace.IGNORE:
            return
        if edit_id and recent.acted_on:
            reply = self._refusal(request, EditedTooLate())
        elif pace is not Pace.FINE:
            reply = self._refusal(request, _TOO_FAST)
        elif not server_id and text == message["content"].strip():
            reply = await self._dispatcher.direct_message(request, text)
        else:
            reply = await self._dispatcher.typed(request, text)
        recent.acted_on |= reply.confirms
        if edit_id:
            recent.settled |= recent.acted_on or not reply.refuses
        if reply.reaction:
            await self._react(request, channel, message_id, reply.reaction)
            return
        self._traffic.note()
        receipt = await self._queue.send(channel_id, target, reply)
        self._metrics.answered(perf_counter() - start)
        if receipt.outcome is Outcome.SENT:
            self._closed_dms.took_a_message(channel_id)
        await self._dispatcher.finish(request, receipt)

    async def overheard(self, message: Payload, rack: ChannelRack, word: str) -> None:
        """Play a word that was typed in a channel, or was put right there by an edit."""
        message_id, now = int(message["id"]), self._clock()
        is_edit = message.get("edited_timestamp")
        request_id = self._corrections.request_id(message, word, now) if is_edit else message_id
        channel = channel_of(self._client, int(message["channel_id"]), int(message["guild_id"]))
        rights = self.rights.in_channel(channel)
        if request_id is None or request_id < rack.match_id or not rights.send:
            return
        request = requests.from_message(request_id, message, (), channel, self._usage, now)
        request.can_react = rights.react
        if _pace(self._moves, request) is not Pace.FINE:
            return
        reply = await self._dispatcher.overheard(request, rack, word)
        if reply and reply.reaction:
            await self._react(request, channel, message_id, reply.reaction)
        elif reply and not self._queue.is_full(channel.id):
            key = reply_key(request_id)
            target = NewMessage(self._client, channel, key, message_id, rights=rights)
            self._traffic.note()
            await self._dispatcher.finish(
                request, await self._queue.send(channel.id, target, reply)
            )

    async def edit(self, message: Payload, text: str) -> None:
        if edit_id := self._corrections.request_id(message, text, self._clock()):
            await self.message(message, text, edit_id)

    async def slash(self, interaction: discord.Interaction, name: str, fields: Arguments) -> None:
        request = self._request_in(interaction)
        pace, command = _pace(self._commands, request), self._dispatcher.by_name.get(name)
        if pace is Pace.FINE:
            private = bool(fields.get(PRIVATE.name) or (command and command.private))
            answering = self._dispatcher.slash(request, name, fields)
            await self._answer(interaction, request, answering, private)
        elif pace is Pace.WARN:
            await send(Answer(interaction), self._refusal(request, _TOO_FAST))

    async def action(self, interaction: discord.Interaction, action_id: str) -> None:
        request = self._request_in(interaction)
        # A form is never throttled: the press that opened the form was counted.
        if interaction.type is not discord.InteractionType.modal_submit:
            presses = self._moves if self._dispatcher.is_move(action_id) else self._presses
            if _pace(presses, request) is not Pace.FINE:
                await send(Answer(interaction), self._refusal(request, TooManyPresses()))
                return
        await self._answer(interaction, request, self._dispatcher.action(request, action_id), True)

    async def _react(
        self, request: Request, channel: Channel, message_id: int, reaction: Reaction
    ) -> None:
        """Add a reaction beside the work that follows a move, so that no board waits for one."""
        work = [self._dispatcher.finish(request, Receipt(Outcome.SENT))]
        if request.can_react:
            work.append(self._reactions.add(channel, message_id, reaction))
        await asyncio.gather(*work)

    async def _answer(
        self,
        interaction: discord.Interaction,
        request: Request,
        answering: Coroutine[None, None, Reply],
        private: bool,
    ) -> None:
        target, start = Answer(interaction), perf_counter()

        async def prepared() -> tuple[Reply, bytes | None]:
            reply = await answering
            return reply, None if reply.form and not target.deferred else await picture_for(
                target, reply
            )

        task = asyncio.create_task(prepared())
        if is_late := not await _ends_in_time(task):
            await _defer(target, private)
        reply, png = await task
        if reply.follows_up and interaction.message and not is_late:
            await _defer(target, private)
        receipt = await send_drawn(target, reply, png)
        pressed = interaction.type is not discord.InteractionType.application_command
        self._metrics.answered(perf_counter() - start, pressed)
        self._keep_token(target, reply, receipt)
        receipt = receipt._replace(form_lost=is_late and bool(reply.form))
        if target.answered:
            receipt = receipt._replace(follow_up=partial(send, FollowUp(interaction)))
        if reply.private and receipt.message_id and target.answered:
            # A deferred press's answer is a follow-up, which its token edits by id.
            message_id = None if target.answer_is_original else receipt.message_id
            receipt = receipt._replace(edit=partial(send, token_edit(interaction, message_id)))
        await self._dispatcher.finish(request, receipt)

    def _keep_token(self, target: Answer, reply: Reply, receipt: Receipt) -> None:
        """Keep the token if its "original response" is a public message."""
        interaction, pressed = target.interaction, target.interaction.message
        is_game = (reply.confirms or reply.replaces) and not reply.private
        if target.deferred is Deferral.SILENT:
            if pressed and not pressed.flags.ephemeral:
                self._tokens.keep(pressed.id, interaction)
        elif target.answer_is_original and receipt.message_id and is_game:
            self._tokens.keep(receipt.message_id, interaction)

    def _request_in(self, interaction: discord.Interaction) -> Request:
        return requests.from_interaction(interaction, self._usage, self._closed_dms, self._clock())

    def _refusal(self, request: Request, mistake: Mistake) -> Reply:
        reply = self._dispatcher.refusal(request, mistake)
        assert reply
        return reply


def _pace(throttle: Throttle, request: Request) -> Pace:
    return throttle.check(request.author.id, request.sent_at.timestamp())


async def _defer(target: Answer, private: bool) -> None:
    try:
        await target.defer(private)
    except REQUEST_FAILURES as error:
        log.debug("An interaction was not deferred (%s)", type(error).__name__)


async def _ends_in_time(task: asyncio.Task[Any]) -> bool:
    """Return whether the task ends soon. It is never cancelled: a slow move must be stored."""
    await asyncio.wait([task], timeout=TIMEOUT_SECONDS)
    return task.done()
