"""Telling a message that calls the bot from all other chat."""

import re

import discord

_BLANK = r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\u00ad]"
_POKER = rf"poker(?:[:,.!?]+|(?={_BLANK}|[\u2800\u3164]|$))"


class Summons:
    """Matches `!poker …` and `@Bot …`."""

    def __init__(self, prefix: str) -> None:
        typed = rf"{re.escape(prefix)}{_BLANK}*{_POKER}"
        mention = rf"<@[!&]?(\d+)>[:,]?{_BLANK}*(?:(?:{re.escape(prefix)}\s*)?{_POKER})?"
        self._opening = re.compile(rf"{_BLANK}*(?:{typed}|{mention})", re.IGNORECASE)

    def text_of(self, message: discord.Message, bot_id: int) -> str | None:
        """Return what the message asks of the bot, or None if it is not for the bot."""
        opening = self._opening.match(message.content)
        if opening is None or message.author.bot or message.is_system():
            return None
        if opening[1] and int(opening[1]) != bot_id:
            # Discord suggests the bot's role under the same name, and people pick it.
            role = message.guild.self_role if message.guild else None
            if role is None or role.id != int(opening[1]):
                return None
        return message.content[opening.end() :].strip()
