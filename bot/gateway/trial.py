"""Trying, in a real channel, what the bot assumes of Discord. It uses the bot's own senders."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable

import discord

from bot.gateway.permissions import Rights
from bot.gateway.render_queue import png_of
from bot.gateway.sending import parts_of
from bot.gateway.targets import REQUEST_FAILURES, Edit, NewMessage
from bot.hosting.findings import Finding
from bot.messaging.reply import Button, Picture, Reply
from bot.pictures.scenes import Chart

_TEXT = "Word Poker is checking this channel. This message deletes itself."
_EDITED = "Word Poker has nearly finished checking this channel."
_PICTURE = Picture("check.png", "A test chart", Chart("Word Poker", "Check", [1000, 1100], ""))
_LACKS = "Give the bot {} in that channel."


class _Broken(Exception):
    """Discord took a request, and did something other than what is assumed."""


class Trial:
    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._channel = client, client.get_partial_messageable(channel_id)
        self._key = secrets.token_hex()
        self._posted: list[int] = []

    async def findings(self) -> AsyncIterator[Finding]:
        yield await _tried("Send", self._send, "View Channel and Send Messages")
        if self._posted:
            yield await _tried("Nonce", self._repeat, "Send Messages")
            yield await _tried("Reply", self._reply, "Read Message History")
            yield await _tried("Attach", self._attach, "Attach Files")
            yield await _tried("Edit", self._edit, "View Channel")
            yield await _tried("Delete", self._delete, "View Channel")

    async def _send(self) -> str:
        await self._post(Reply(_TEXT), self._key)
        return "a message is posted"

    async def _repeat(self) -> str:
        if await self._post(Reply(_TEXT), self._key) != self._posted[0]:
            raise _Broken("A repeat was posted again, so a retry or a deploy may double a message.")
        return "a repeated message shows once"

    async def _reply(self) -> str:
        await self._post(Reply(_TEXT), f"{self._key} reply", answers=self._posted[0])
        return "a message can be replied to"

    async def _attach(self) -> str:
        button = Button("Check", "check", disabled=True)
        await self._post(Reply(_TEXT, (button,), _PICTURE), f"{self._key} picture")
        return "a picture and a button are taken"

    async def _edit(self) -> str:
        reply = Reply(_EDITED)
        edited = await Edit(self._channel, self._posted[-1]).apply(parts_of(reply, None))
        if edited.content != _EDITED or edited.attachments or edited.components:
            raise _Broken("An edit left old parts in place, so a closed offer may look open.")
        return "an edit replaces the text, picture and buttons"

    async def _delete(self) -> str:
        for message_id in self._posted:
            await self._channel.get_partial_message(message_id).delete()
        return "the test messages are gone"

    async def _post(self, reply: Reply, key: str, answers: int | None = None) -> int | None:
        parts = parts_of(reply, png_of(reply.picture.scene) if reply.picture else None)
        target = NewMessage(self._client, self._channel, key, answers)
        message_id = await target.transmit(reply, parts, Rights())
        if message_id and message_id not in self._posted:
            self._posted.append(message_id)
        return message_id


async def _tried(subject: str, step: Callable[[], Awaitable[str]], needs: str) -> Finding:
    try:
        return Finding(subject, await step())
    except _Broken as broken:
        fix = f"{broken} Please report this to Word Poker's developers."
    except discord.Forbidden as error:
        fix = f"Discord refused it ({error.text}). {_LACKS.format(needs)}"
    except discord.NotFound as error:
        fix = f"Discord could not find it ({error.text}). Check the id, from Copy Channel ID."
    except REQUEST_FAILURES as error:
        fix = f"It failed ({' '.join(str(error).split()) or type(error).__name__})."
    return Finding(subject, fix, fine=False)
