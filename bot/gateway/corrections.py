"""Which edits of a message are answered: one edit of each command, made within a minute."""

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
class RecentCommand:
    """A typed command, as of its latest edit."""

    text: str
    role_ids: Sequence[str]
    """The author's roles, which Discord may leave out of an edit's payload."""
    acted_on: bool = False
    """Whether the command stored a change, such as a new round, which an edit cannot take back."""
    settled: bool = False
    """Whether an edit has been answered, so that later edits are ignored."""


class Corrections:
    """Remembers the latest commands, to tell a correction from any other edit."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, RecentCommand] = OrderedDict()

    def remember(self, message_id: int, message: Payload, text: str) -> RecentCommand:
        recent = self._recent.setdefault(message_id, RecentCommand(text, ()))
        recent.text = text
        if member := message.get("member"):
            recent.role_ids = member["roles"]
        if len(self._recent) > MOST_MESSAGES:
            self._recent.popitem(last=False)
        return recent

    def request_id(self, message: Payload, text: str, now: datetime) -> int | None:
        """Return an edit's request id, the same in every process, or None to ignore the edit."""
        message_id = int(message["id"])
        edited = discord.utils.parse_time(message["edited_timestamp"])
        recent = self._recent.get(message_id)
        if edited is None or (recent and (recent.settled or recent.text == text)):
            return None
        # Pinning a message sends its last edit again, however long ago that was.
        if edited - discord.utils.snowflake_time(message_id) > WITHIN or now - edited > WITHIN:
            return None
        return max(message_id + 1, discord.utils.time_snowflake(edited) | message_id & _ID_SERIAL)
