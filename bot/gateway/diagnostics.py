"""The checks that `doctor` makes against Discord's REST API, without opening the gateway."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

import discord

from bot.gateway import going_public, install_settings
from bot.gateway.parts import wording_on
from bot.gateway.permissions import INTENT_FIX, Rights, invite_link, may_read_messages
from bot.gateway.render_queue import png_of
from bot.gateway.serving import plain_errors
from bot.gateway.targets import REQUEST_FAILURES, Edit, NewMessage
from bot.gateway.timeouts import TimeoutConnector
from bot.hosting.settings import Settings
from bot.messaging.card import INFO
from bot.messaging.controls import Button
from bot.messaging.reply import Picture, Reply
from bot.pictures.scenes import TileRow, Tiles

_TEXT = "I am checking this channel. This message deletes itself."
_EDITED = "I have nearly finished checking this channel."
_PICTURE = Picture("check.png", "Test tiles", Tiles((TileRow("CHECK"),)))


class CheckResult(NamedTuple):
    """One line of `doctor`'s report."""

    subject: str
    success: str = ""
    fix: str | None = None
    """What the owner must do, or None if the check passed."""
    is_due: bool = False
    """Whether the check passed, but the owner will soon have something to do."""

    def __str__(self) -> str:
        verdict = "FIX" if self.fix else "due" if self.is_due else "ok "
        return f"{verdict} {self.subject}: {self.fix or self.success}"


async def check_discord(
    settings: Settings, channel_id: int | None
) -> AsyncIterator[CheckResult | str]:
    """Yield each check's result, and last the invite link. A bad token raises `SetupError`."""
    intents, connector = discord.Intents(guilds=True), TimeoutConnector()
    client = discord.Client(intents=intents, max_ratelimit_timeout=30, connector=connector)
    async with client:
        with plain_errors():
            await client.login(settings.require_token())
        app = client.application
        assert app
        yield CheckResult("Token", f"belongs to {client.user}")
        fix = None if may_read_messages(app.flags) else INTENT_FIX
        yield CheckResult("Intent", "Message Content is on", fix)
        fix = install_settings.missing_install_types(app)
        yield CheckResult("Installs", "for servers and for users", fix)
        fix = install_settings.missing_defaults(app)
        yield CheckResult("Add App", "installs the bot with its permissions", fix)
        with plain_errors():
            size = await going_public.size_of(client)
        yield CheckResult("Review", is_due=size.review_is_near, success=size.review())
        yield CheckResult(
            "Verification", is_due=size.verification_is_near, success=size.verification(settings)
        )
        if channel_id:
            async for result in _ChannelCheck(client, channel_id).run():
                yield result
        yield invite_link(app.id)


class _Unexpected(Exception):
    """Discord took a request, and did something other than what is assumed."""


class _ChannelCheck:
    """Posts, edits and deletes in a real channel through the bot's own senders."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self._client, self._channel = client, client.get_partial_messageable(channel_id)
        self._key = secrets.token_hex()
        self._posted: list[int] = []

    async def run(self) -> AsyncIterator[CheckResult]:
        yield await _check("Send", self._send, "View Channel and Send Messages")
        if self._posted:
            yield await _check("Nonce", self._repeat, "Send Messages")
            yield await _check("Reply", self._reply, "Read Message History")
            yield await _check("Attach", self._attach, "Attach Files")
            yield await _check("React", self._react, "Add Reactions")
            yield await _check("Edit", self._edit, "View Channel")
            yield await _check("Delete", self._delete, "View Channel")

    async def _send(self) -> str:
        await self._post(Reply(_TEXT), self._key)
        return "a message is posted"

    async def _repeat(self) -> str:
        if await self._post(Reply(_TEXT), self._key) != self._posted[0]:
            raise _Unexpected(
                "A repeat was posted again, so a retry or a deploy may double a message."
            )
        return "a repeated message shows once"

    async def _reply(self) -> str:
        await self._post(Reply(_TEXT), f"{self._key} reply", answers=self._posted[0])
        return "a message can be replied to"

    async def _attach(self) -> str:
        button = Button("Check", "check", disabled=True)
        await self._post(Reply(_TEXT, (button,), _PICTURE, INFO), f"{self._key} picture")
        return "a card with a picture and a button is taken"

    async def _react(self) -> str:
        await self._channel.get_partial_message(self._posted[0]).add_reaction("✅")
        return "a reaction is added"

    async def _edit(self) -> str:
        edited = await Edit(self._channel, self._posted[-1]).apply(Reply(_EDITED), None)
        if wording_on(edited) != [_EDITED] or edited.attachments:
            raise _Unexpected("An edit left old parts in place, so a closed offer may look open.")
        return "an edit replaces the text, picture and buttons"

    async def _delete(self) -> str:
        for message_id in self._posted:
            await self._channel.get_partial_message(message_id).delete()
        return "the test messages are gone"

    async def _post(self, reply: Reply, key: str, answers: int | None = None) -> int | None:
        png = png_of(reply.picture.scene) if reply.picture else None
        target = NewMessage(self._client, self._channel, key, answers)
        message_id = await target.transmit(reply, png, Rights())
        if message_id and message_id not in self._posted:
            self._posted.append(message_id)
        return message_id


async def _check(subject: str, step: Callable[[], Awaitable[str]], needs: str) -> CheckResult:
    try:
        return CheckResult(subject, await step())
    except _Unexpected as unexpected:
        fix = f"{unexpected} Please report this to Word Poker's developers."
    except discord.Forbidden as error:
        fix = f"Discord refused it ({error.text}). Give the bot {needs} in that channel."
    except discord.NotFound as error:
        fix = f"Discord could not find it ({error.text}). Check the id, from Copy Channel ID."
    except REQUEST_FAILURES as error:
        fix = f"It failed ({' '.join(str(error).split()) or type(error).__name__})."
    return CheckResult(subject, fix=fix)
