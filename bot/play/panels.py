"""Private panels that follow a game by themselves, through their interactions' tokens.

A token is a secret and lasts 15 minutes, so it is kept in memory only. A panel whose token has
lapsed, or has been lost in a restart, stands still until its player presses one of its buttons.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from math import inf
from typing import Any

from bot.database.transactions import Database
from bot.hosting.timetable import AT_ONCE, Clock
from bot.language.catalogue import Language
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.messaging.request import TOKEN_LIFE, Request
from bot.play.match import Match
from bot.play.mistakes import NoSuchMatch
from bot.play.store import MatchStore
from bot.play.views import messages


@dataclass
class _Panel:
    message_id: int
    edit: Callable[[Reply], Awaitable[Receipt]]
    say: Language
    lapses_at: datetime
    drawing: Reply | None
    """The game as the panel shows it, or None if that is in doubt."""
    last_edit: float = 0
    """The serial number of the latest redraw, or infinity while one is being sent."""


@dataclass
class _Followers:
    panels: dict[int, _Panel] = field(default_factory=dict)
    """Each player's one panel."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    is_queued: bool = False
    """Whether a redraw has yet to read the match, and so will show any further change too."""


class Panels:
    """Keeps each player's newest panel drawn as `GameType.panel` would draw it now."""

    def __init__(self, database: Database, store: MatchStore, clock: Clock) -> None:
        self._database, self._store, self._clock = database, store, clock
        self._by_match: dict[int, _Followers] = {}
        self._serials = count(1)
        self._reading = asyncio.Lock()
        """One read at a time: the busier the bot, the fewer redraws, and so moves come first."""
        self.on_shown: list[Callable[[int, Reply], None]] = []
        """Each is called with a player's id and the new drawing of their panel."""

    def keep(self, request: Request, match: Match[Any]) -> None:
        """Make the reply to this request its author's panel, once the reply has been sent.

        The reply may say more than the usual drawing, and stays until that drawing changes.
        """
        player_id, say, began = request.author.id, request.say, next(self._serials)

        replaced: list[_Panel] = []

        async def take_over(receipt: Receipt) -> None:
            if not (receipt.edit and receipt.message_id):
                return
            panels = self._by_match.setdefault(match.id, _Followers()).panels
            drawing, lapses_at = self._draw(say, match, player_id), request.sent_at + TOKEN_LIFE
            new = _Panel(receipt.message_id, receipt.edit, say, lapses_at, drawing)
            old, panels[player_id] = panels.get(player_id), new
            if old and old.message_id != new.message_id:
                replaced.append(old)
            elif old and old.last_edit > began:  # That edit may land on top of the reply.
                new.drawing = None

        async def tidy_up(_: Receipt) -> None:
            await self.follow(match.id)
            for old in replaced:
                await old.edit(messages.panel_moved(old.say))

        # First, or the move's own news would draw over the reply.
        request.sequels.insert(0, take_over)
        request.afterwards(tidy_up)

    async def follow(self, match_id: int) -> None:
        """Bring a match's panels up to date. Without panels, this costs no query."""
        if (followers := self._by_match.get(match_id)) is None or followers.is_queued:
            return
        followers.is_queued = True
        async with followers.lock:
            is_open = False
            with suppress(NoSuchMatch):
                async with self._reading:
                    followers.is_queued = False
                    match = await self._database.read(self._store.get, match_id)
                await asyncio.gather(
                    *(self._redraw(match, *each) for each in followers.panels.items())
                )
                is_open = match.is_open
            if not is_open:
                self._by_match.pop(match_id, None)

    async def prune(self) -> None:
        """Forget the games whose panels have all lapsed."""
        now = self._clock()
        for match_id, followers in list(self._by_match.items()):
            if all(panel.lapses_at < now for panel in followers.panels.values()):
                del self._by_match[match_id]

    async def _redraw(self, match: Match[Any], player_id: int, panel: _Panel) -> None:
        drawing = self._draw(panel.say, match, player_id)
        if drawing == panel.drawing or self._clock() > panel.lapses_at:
            return
        for listener in self.on_shown:
            listener(player_id, drawing)
        panel.last_edit = inf
        outcome = (await panel.edit(drawing)).outcome
        panel.drawing = drawing if outcome is Outcome.SENT else None
        panel.last_edit = next(self._serials)
        if outcome in (Outcome.REFUSED, Outcome.DELETED):
            panel.lapses_at = AT_ONCE

    def _draw(self, say: Language, match: Match[Any], player_id: int) -> Reply:
        draw = self._store.type_of(match).panel
        assert draw
        return draw(say, match, player_id)
