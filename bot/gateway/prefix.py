"""Telling a message that calls the bot from all other chat."""

import re
from collections.abc import Callable

import discord

from bot.gateway.internals import Payload

_BLANK = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\u00ad]"
_POKER = rf"poker(?:[:,.!?]+|(?={_BLANK}|[\u2800\u3164]|$))"
_WRITTEN = (discord.MessageType.default.value, discord.MessageType.reply.value)


class Prefix:
    """Matches `!poker …` and `@Bot …`. In a DM, every message is for the bot."""

    def __init__(self, client: discord.Client, prefix: str) -> None:
        self._client = client
        typed = rf"{re.escape(prefix)}{_BLANK}*{_POKER}"
        mention = rf"<@[!&]?(\d+)>[:,]?{_BLANK}*(?:(?:{re.escape(prefix)}\s*)?{_POKER})?"
        self._opening = re.compile(rf"{_BLANK}*(?:{typed}|{mention})", re.IGNORECASE)

    def text_of(self, message: Payload) -> str | None:
        """Return what the message asks of the bot, or None if it is not for the bot."""
        content: str = message["content"]
        opening = self._opening.match(content)
        if opening is None and message.get("guild_id"):
            return None
        if message["author"].get("bot") or message["type"] not in _WRITTEN:
            return None
        if opening and (not opening[1] or self._is_me(int(opening[1]), message)):
            return content[opening.end() :].strip()
        return None if message.get("guild_id") else content.strip() or None

    def chat_in(self, message: Payload, is_command: Callable[[str], bool]) -> str | None:
        """Return what a person says in a server, alone or after a mention, unless it is a command.

        Without the Message Content intent, a mention is the only way to say a word to the bot.
        """
        content: str = message["content"]
        if message["author"].get("bot") or message["type"] not in _WRITTEN:
            return None
        if not message.get("guild_id"):
            return None
        if not content.startswith("<@"):
            return None if self._opening.match(content) else content
        text = self.text_of(message)
        return None if text is None or is_command(text.rstrip(" .!?")) else text

    def _is_me(self, mentioned: int, message: Payload) -> bool:
        # Discord suggests the bot's role under the same name, and people pick the role.
        server = self._client.get_guild(int(message.get("guild_id") or 0))
        names = (self._client.user, server.self_role if server else None)
        return any(each.id == mentioned for each in names if each)
