"""Remembering which DMs refuse the bot's messages. Discord reveals that only when one is sent."""

from datetime import datetime, timedelta

from bot.hosting.timetable import Clock

CLOSED_FOR = timedelta(minutes=30)
"""How long a refusal is remembered. The person may then have changed their settings."""


class ClosedDMs:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._closed_until: dict[int, datetime] = {}

    def __contains__(self, channel_id: int | None) -> bool:
        until = self._closed_until.get(channel_id or 0)
        return until is not None and self._clock() < until

    def refused(self, channel_id: int) -> None:
        self._closed_until = {id: until for id, until in self._closed_until.items() if id in self}
        self._closed_until[channel_id] = self._clock() + CLOSED_FOR

    def took_a_message(self, channel_id: int) -> None:
        self._closed_until.pop(channel_id, None)
