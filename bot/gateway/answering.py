"""Answering one message or interaction, from the throttle to the work that follows the reply."""

import asyncio
import logging
from collections.abc import Coroutine
from functools import partial

import discord

from bot.app import throttle
from bot.app.dispatch import Dispatcher
from bot.app.throttle import Pace, Throttle
from bot.gateway import requests
from bot.gateway.interactions import Answer, FollowUp
from bot.gateway.internals import Payload
from bot.gateway.send_queue import SendQueue
from bot.gateway.sending import send
from bot.gateway.targets import REQUEST_FAILURES, NewMessage, channel_of
from bot.hosting.timetable import Clock
from bot.messaging.command import Arguments
from bot.messaging.gateway import reply_key
from bot.messaging.markup import Usage
from bot.messaging.mistakes import TooFast
from bot.messaging.reply import Reply
from bot.messaging.request import Request

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Discord waits three seconds for an interaction's answer, and the network needs some of them."""


class Answerer:
    def __init__(
        self, client: discord.Client, dispatcher: Dispatcher, usage: Usage, clock: Clock
    ) -> None:
        self._client, self._dispatcher = client, dispatcher
        self._usage, self._clock = usage, clock
        self._throttle = Throttle()
        self._queue = SendQueue()

    async def message(self, message: Payload, text: str) -> None:
        channel = channel_of(
            self._client, int(message["channel_id"]), int(message.get("guild_id") or 0)
        )
        request = requests.from_message(message, channel, self._usage, self._clock())
        target = NewMessage(self._client, channel, reply_key(request.id), answers=request.id)
        if not target.rights.send or self._queue.is_full(channel.id):
            return
        pace = self._pace(request)
        if pace is Pace.IGNORE:
            return
        if pace is Pace.FINE:
            reply = await self._dispatcher.typed(request, text)
        else:
            reply = self._slow_down(request)
        await self._dispatcher.finish(request, await self._queue.send(channel.id, target, reply))

    async def slash(self, interaction: discord.Interaction, name: str, fields: Arguments) -> None:
        request = requests.from_interaction(interaction, self._usage, self._clock())
        pace, command = self._pace(request), self._dispatcher.by_name.get(name)
        if pace is Pace.FINE:
            answering = self._dispatcher.slash(request, name, fields)
            await self._answer(interaction, request, answering, bool(command and command.private))
        elif pace is Pace.WARN:
            await send(Answer(interaction), self._slow_down(request))

    async def action(self, interaction: discord.Interaction, action_id: str) -> None:
        # Buttons and forms are not throttled: a move must never be lost to the pace.
        request = requests.from_interaction(interaction, self._usage, self._clock())
        await self._answer(interaction, request, self._dispatcher.action(request, action_id), True)

    async def _answer(
        self,
        interaction: discord.Interaction,
        request: Request,
        answering: Coroutine[None, None, Reply],
        private: bool,
    ) -> None:
        target, task = Answer(interaction), asyncio.create_task(answering)
        if deferred := not await _ends_in_time(task):
            try:
                await target.defer(private)
            except REQUEST_FAILURES as error:
                log.debug("An interaction was not deferred (%s)", type(error).__name__)
        reply = await task
        receipt = await send(target, reply)
        follow_up = partial(send, FollowUp(interaction)) if target.answered else None
        await self._dispatcher.finish(
            request, receipt._replace(follow_up=follow_up, form_lost=deferred and bool(reply.form))
        )

    def _pace(self, request: Request) -> Pace:
        return self._throttle.check(request.author.id, request.sent_at.timestamp())

    def _slow_down(self, request: Request) -> Reply:
        reply = self._dispatcher.refusal(request, TooFast(throttle.COMMANDS, throttle.SECONDS))
        assert reply
        return reply


async def _ends_in_time(task: asyncio.Task[Reply]) -> bool:
    """Wait a while without cancelling: a slow move must still be stored."""
    await asyncio.wait([task], timeout=PATIENCE_SECONDS)
    return task.done()
