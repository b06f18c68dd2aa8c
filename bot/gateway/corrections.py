"""Which edits of a message are answered: those that mend a command, soon, and once."""

from collections import OrderedDict
from datetime import datetime, timedelta

import discord

from bot.gateway.internals import Payload

WITHIN = timedelta(minutes=1)
MOST_MESSAGES = 5_000

_ID_SERIAL = (1 << 22) - 1


class Corrections:
    def __init__(self) -> None:
        self._heard: OrderedDict[int, str | None] = OrderedDict()
        """What each recent command last said, or None once no edit of it is to be answered."""

    def heard(self, message_id: int, text: str) -> None:
        self._heard[message_id] = text
        if len(self._heard) > MOST_MESSAGES:
            self._heard.popitem(last=False)

    def settle(self, message_id: int) -> None:
        if message_id in self._heard:
            self._heard[message_id] = None

    def request_id(self, message: Payload, text: str, now: datetime) -> int | None:
        """Return an id for an edit that is to be answered. Every copy of the bot gets the same."""
        message_id, edited = (
            int(message["id"]),
            discord.utils.parse_time(message["edited_timestamp"]),
        )
        if edited is None or self._heard.get(message_id, ...) in (None, text):
            return None
        # Pinning a message sends its last edit again, however long ago that was.
        if edited - discord.utils.snowflake_time(message_id) > WITHIN or now - edited > WITHIN:
            return None
        return max(message_id + 1, discord.utils.time_snowflake(edited) | message_id & _ID_SERIAL)
