"""Whom our own failures have kept from a game, and when.

It is held in memory, since the database may be what failed. A restart forgets it, but a restart
is itself an outage for everyone.
"""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.hosting.timetable import NEVER, Clock
from bot.matches.seat import Excused

RECOVERY = timedelta(seconds=15)
"""How long after an outage a player needs to notice that the bot is back."""
MOST_MATCHES = 50_000


class _Span(NamedTuple):
    since: datetime
    until: datetime


class Outages:
    def __init__(self, clock: Clock, shard_of: Callable[[int | None], int]) -> None:
        self._clock, self._shard_of = clock, shard_of
        started = clock() + RECOVERY
        self._shards: dict[int, datetime] = defaultdict(lambda: started)
        self._players: dict[int, dict[int | None, _Span]] = {}

    def shard_is_back(self, shard_id: int) -> None:
        """Note that until now, moves made in a shard may have been lost without trace."""
        self._shards[shard_id] = self._clock() + RECOVERY

    def failed(self, match_id: int, player_id: int, sent_at: datetime) -> None:
        """Note that a player's request was not served. They are cut off until one is."""
        spans = self._spans_in(match_id)
        since = spans[player_id].since if player_id in spans else sent_at
        spans[player_id] = _Span(min(since, sent_at), NEVER)

    def unseen(self, match_id: int, next_try: timedelta) -> None:
        """Note that a match's message could not be brought up to date, for any of its players."""
        now = self._clock()
        self._spans_in(match_id)[None] = _Span(now, now + next_try + RECOVERY)

    def served(self, match_id: int, player_id: int) -> None:
        spans = self._players.get(match_id, {})
        if (span := spans.get(player_id)) and span.until == NEVER:
            spans[player_id] = span._replace(until=self._clock() + RECOVERY)

    def ended(self, match_id: int) -> None:
        self._players.pop(match_id, None)

    def excused_in(self, match_id: int, server_id: int | None) -> Excused:
        def excused(player_id: int | None, moment: datetime) -> bool:
            spans = filter(None, map(self._players.get(match_id, {}).get, (player_id, None)))
            touched = any(span.since <= moment < span.until for span in spans)
            return touched or moment < self._shards[self._shard_of(server_id)]

        return excused

    def _spans_in(self, match_id: int) -> dict[int | None, _Span]:
        if match_id not in self._players and len(self._players) >= MOST_MATCHES:
            del self._players[next(iter(self._players))]
        return self._players.setdefault(match_id, {})
