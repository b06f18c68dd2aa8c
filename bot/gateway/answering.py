"""Answering one message or interaction, from the throttle to the work that follows the reply."""

import asyncio
import logging
from functools import partial

import aiohttp
import discord

from bot.commands import dispatch
from bot.commands.catalogue import BY_NAME
from bot.commands.request import Request
from bot.commands.services import Services
from bot.errors import TooFast
from bot.gateway import requests, slash, throttle
from bot.gateway.interactions import Answer, FollowUp
from bot.gateway.lanes import Lanes
from bot.gateway.outbox import send
from bot.gateway.requests import Payload
from bot.gateway.targets import NewMessage, channel_of
from bot.gateway.throttle import Pace, Throttle
from bot.render import mistakes
from bot.render.reply import Reply
from bot.render.text import Usage

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1.5
"""Discord waits three seconds for an interaction's answer, and the network needs some of them."""


class Answerer:
    def __init__(self, client: discord.Client, services: Services, usage: Usage) -> None:
        self._client = client
        self._services = services
        self._usage = usage
        self._throttle = Throttle()
        self._lanes = Lanes()

    async def message(self, message: Payload, text: str) -> None:
        channel = channel_of(
            self._client, int(message["channel_id"]), int(message.get("guild_id") or 0)
        )
        request = requests.from_message(message, channel, text, self._usage, self._services)
        target = NewMessage(self._client, channel, f"reply {request.id}", answers=request.id)
        if not target.rights.send or self._lanes.is_full(channel.id):
            return
        pace = self._pace(request)
        if pace is Pace.IGNORE:
            return
        reply = await dispatch.answer_typed(request) if pace is Pace.FINE else self._slow_down()
        await dispatch.finish(request, await self._lanes.send(channel.id, target, reply))

    async def interaction(self, interaction: discord.Interaction) -> None:
        data: Payload = interaction.data or {}
        request = requests.from_interaction(interaction, self._usage, self._services)
        target = Answer(interaction)
        if "custom_id" in data:
            # Buttons and forms are not throttled: a move must never be lost to the pace.
            answering, private = dispatch.answer_action(data["custom_id"], request), True
        elif (pace := self._pace(request)) is Pace.FINE:
            name, request.text = slash.read(data)
            answering = dispatch.answer_command(name, request)
            private = name in BY_NAME and BY_NAME[name].private
        else:
            if pace is Pace.WARN:
                await send(target, self._slow_down())
            return

        task = asyncio.create_task(answering)
        if not await _ends_in_time(task):
            try:
                await target.defer(private)
            except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
                log.debug("An interaction was not deferred (%s)", type(error).__name__)
        receipt = await send(target, await task)
        if target.answered:
            receipt = receipt._replace(follow_up=partial(send, FollowUp(interaction)))
        await dispatch.finish(request, receipt)

    def _pace(self, request: Request) -> Pace:
        return self._throttle.check(request.author.id, request.now.timestamp())

    def _slow_down(self) -> Reply:
        too_fast = TooFast(throttle.COMMANDS, throttle.SECONDS)
        return Reply(mistakes.refusal(too_fast, self._usage), private=True)


async def _ends_in_time(task: asyncio.Task[Reply]) -> bool:
    """Wait a while without cancelling: a slow move must still be stored."""
    await asyncio.wait([task], timeout=PATIENCE_SECONDS)
    return task.done()
