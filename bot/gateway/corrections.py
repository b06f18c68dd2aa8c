"""Which edits of a message are answered: those that mend a command, soon, and once."""

from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

import discord

from bot.gateway.internals import Payload

WITHIN = timedelta(minutes=1)
MOST_MESSAGES = 5_000

_ID_SERIAL = (1 << 22) - 1


@dataclass(slots=True)
class Heard:
    """A recent command, as it was last read."""

    text: str
    role_ids: Sequence[str]
    """Its author's, which an edit need not repeat."""
    acted_on: bool = False
    """Whether it opened a round, which an edit cannot take back."""
    settled: bool = False
    """Whether an edit of it has had its one answer."""


class Corrections:
    def __init__(self) -> None:
        self._heard: OrderedDict[int, Heard] = OrderedDict()

    def hear(self, message_id: int, message: Payload, text: str) -> Heard:
        heard = self._heard.setdefault(message_id, Heard(text, ()))
        heard.text = text
        if member := message.get("member"):
            heard.role_ids = member["roles"]
        if len(self._heard) > MOST_MESSAGES:
            self._heard.popitem(last=False)
        return heard

    def request_id(self, message: Payload, text: str, now: datetime) -> int | None:
        """Return an id for an edit that is to be answered. Every copy of the bot gets the same."""
        message_id = int(message["id"])
        edited = discord.utils.parse_time(message["edited_timestamp"])
        heard = self._heard.get(message_id)
        if edited is None or (heard and (heard.settled or heard.text == text)):
            return None
        # Pinning a message sends its last edit again, however long ago that was.
        if edited - discord.utils.snowflake_time(message_id) > WITHIN or now - edited > WITHIN:
            return None
        return max(message_id + 1, discord.utils.time_snowflake(edited) | message_id & _ID_SERIAL)
