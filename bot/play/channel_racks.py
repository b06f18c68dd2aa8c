"""The racks that a whole channel plays by typing, kept in memory so that chat costs no query."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection

from bot.database.transactions import Database
from bot.hosting.timetable import Clock
from bot.messaging import reading
from bot.play.match import Match
from bot.play.store import IS_OPEN, MatchStore
from scoring import Rack, score
from scoring.words.spelling import is_word

BURIED_UNDER = 6
"""This many messages push a card off a phone's screen."""
REPOSTS_APART = timedelta(seconds=10)

_LONGEST_TEXT = 20
_NOT_A_WORD = frozenset("!/.?#+-&>:\\")
"""What other bots' commands, emoji codes and quotations start with."""


@dataclass(slots=True)
class ChannelRack:
    match_id: int
    button_id: str
    """The action that takes a word for the rack."""
    rack: Rack
    message_id: int | None
    posted_at: datetime
    messages_since: int = 0
    """How many messages lie under the live one. A restart counts again from nothing."""

    def word_in(self, text: str) -> str | None:
        """Return the word as it is spelled, if the text is one word and the rack has its tiles."""
        if len(text) > _LONGEST_TEXT or text[:1] in _NOT_A_WORD:
            return None
        pieces, language = reading.tokens(text), self.rack.language
        if len(pieces) != 1 or not is_word(pieces[0], language):
            return None
        hand = score(pieces[0], language=language)
        return hand.spelled if Counter(hand.word) <= Counter(self.rack.tiles) else None


class ChannelRacks:
    """Follows every open match whose `GameType` has a `channel_rack`."""

    def __init__(self, database: Database, store: MatchStore, clock: Clock) -> None:
        self._database, self._store, self._clock = database, store, clock
        self.by_channel: dict[int, ChannelRack] = {}

    def watch(self, match: Match[Any]) -> None:
        """Take note of a match as it has just been read or written."""
        game_type, channel_id = self._store.type_of(match), match.place.channel_id
        if game_type.channel_rack is None:
            return
        known = self.by_channel.get(channel_id)
        if not match.is_open:
            if known and known.match_id == match.id:
                del self.by_channel[channel_id]
        elif not known or (known.match_id, known.message_id) != (match.id, match.message_id):
            button_id = f"{game_type.enter_button}:{match.id}"
            rack = game_type.channel_rack(match.game)
            new = ChannelRack(match.id, button_id, rack, match.message_id, self._clock())
            self.by_channel[channel_id] = new

    def is_in_sight(self, match: Match[Any]) -> bool:
        known = self.by_channel.get(match.place.channel_id)
        return known is not None and match.place.can_post and known.messages_since < BURIED_UNDER

    def take_if_buried(self, match: Match[Any]) -> int | None:
        """Return the id of a live message that should come back down, once for each burial."""
        known, now = self.by_channel.get(match.place.channel_id), self._clock()
        if not (known and known.match_id == match.id and known.messages_since >= BURIED_UNDER):
            return None
        if now < known.posted_at + REPOSTS_APART:
            return None
        known.messages_since = 0
        return known.message_id

    async def load(self) -> None:
        """Catch up with what was stored before a restart, or by another copy of the bot."""
        before = dict(self.by_channel)
        stored = {each.place.channel_id: each for each in await self._database.read(self._stored)}
        for channel_id in before.keys() | stored.keys():
            if self.by_channel.get(channel_id) is not before.get(channel_id):
                continue  # It has changed during the read.
            if channel_id in stored:
                self.watch(stored[channel_id])
            else:
                del self.by_channel[channel_id]

    def _stored(self, connection: Connection) -> list[Match[Any]]:
        played_by_typing = self._store.is_game(lambda each: each.channel_rack is not None)
        return self._store.where(connection, IS_OPEN, played_by_typing)
