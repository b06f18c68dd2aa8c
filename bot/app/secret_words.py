"""Keeping the bot from repeating a word that its author's open rack spells.

Each rack that is shown is noted in memory. The database is asked whether a rack is still open only
when a typed word fits one, so that judging any other word waits for nothing.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import Connection

from bot.database.errors import StorageError
from bot.database.transactions import Database
from bot.hosting.timetable import Clock
from bot.messaging import reading
from bot.messaging.mistakes import SecretWord
from bot.messaging.open_racks import OpenRack
from bot.messaging.reply import Reply
from bot.messaging.request import Request
from bot.play.secret_racks import RackSource

_LETTERS = re.compile(r"[^\W\d_]+")


class SecretWords:
    def __init__(self, database: Database, sources: Sequence[RackSource], clock: Clock) -> None:
        self._database, self._sources, self._clock = database, sources, clock
        self._seen: dict[int, dict[str, OpenRack]] = defaultdict(dict)
        """Each player's racks, by their buttons' ids, in the order last seen."""

    async def load(self) -> None:
        """Load the open racks that players saw before this process connected."""

        def stored(connection: Connection, now: datetime) -> list[tuple[int, OpenRack]]:
            return [seen for each in self._sources for seen in each.of_everybody(connection, now)]

        racks = await self._database.read(stored, self._clock())
        # The order that they were seen in is lost, so the most pressing rack is taken to be last.
        for player_id, rack in sorted(racks, key=lambda each: each[1].until, reverse=True):
            self._seen[player_id].setdefault(rack.button_id, rack)

    async def prune(self) -> None:
        now = self._clock()
        for player_id, racks in list(self._seen.items()):
            self._seen[player_id] = {id: rack for id, rack in racks.items() if now <= rack.until}
            if not self._seen[player_id]:
                del self._seen[player_id]

    def note(self, player_id: int, reply: Reply, language: str | None = None) -> None:
        """Take note of any rack that a reply shows this player, or closes for them."""
        if reply.shows_rack:
            rack, seen = reply.shows_rack, self._seen[player_id]
            earlier = seen.pop(rack.button_id, rack)
            seen[rack.button_id] = rack._replace(shown_in=language or earlier.shown_in)
        elif reply.closes_rack:
            self._seen.get(player_id, {}).pop(reply.closes_rack, None)

    def last_shown_in(self, request: Request) -> str | None:
        """For a DM, return the language in which its author last saw a rack that may be open."""
        seen = self._seen.get(request.author.id) if request.place.alone else None
        racks = [rack for rack in seen.values() if request.sent_at <= rack.until] if seen else []
        return racks[-1].shown_in or racks[-1].language if racks else None

    async def open_racks(self, request: Request) -> list[OpenRack]:
        """Return the racks that the author has seen and can still play, the last seen last."""
        if not (seen := self._seen.get(request.author.id)):
            return []
        stored = await self._database.read(self._open_to, request.author.id, request.sent_at)
        return [stored[button_id] for button_id in seen if button_id in stored]

    async def refuse_any_in(self, request: Request, typed: Iterable[str]) -> None:
        """Raise `SecretWord` if one of the author's open racks spells any of these words."""
        seen, now = self._seen.get(request.author.id), request.sent_at
        if not seen:
            return
        words = _words_in(" ".join(typed))
        fitting = [each for each in seen.values() if now <= each.until and _spells(each, words)]
        if not fitting:
            return
        try:
            stored = await self._database.read(self._open_to, request.author.id, now)
        except StorageError:
            stored = {each.button_id: each for each in fitting}  # Assume that they are open.
        for rack in sorted(fitting, key=lambda each: each.until):
            if rack.button_id not in stored:
                seen.pop(rack.button_id, None)
            elif _spells(stored[rack.button_id], words):
                request.notes.clear()  # A note might quote the word.
                raise SecretWord(rack.button_id)

    async def refuse_if_playing(self, request: Request, game: str) -> None:
        """Raise `SecretWord` if the author has an open rack whose button is named for this game."""
        if any(each.startswith(f"{game}-") for each in self._seen.get(request.author.id, ())):
            for rack in reversed(await self.open_racks(request)):
                if rack.button_id.startswith(f"{game}-"):
                    request.notes.clear()
                    raise SecretWord(rack.button_id)

    def _open_to(
        self, connection: Connection, player_id: int, now: datetime
    ) -> dict[str, OpenRack]:
        racks = (
            rack for each in self._sources for rack in each.of_player(connection, player_id, now)
        )
        return {rack.button_id: rack for rack in racks}


def _words_in(text: str) -> set[str]:
    """Return each piece that could be a word, and the one that is spelled out: A P P L E."""
    pieces = _LETTERS.findall(text)
    return {*reading.tokens(text), *pieces, "".join(each for each in pieces if len(each) == 1)}


def _spells(rack: OpenRack, words: Iterable[str]) -> bool:
    return any(map(rack.spells, words))
