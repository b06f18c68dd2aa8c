"""What a feature plays its games through: open a match, make a move, look at it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from bot.database.jobs import DueRows, Job, Routine
from bot.database.transactions import Database
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.matches import daily_limit, keeping, pings
from bot.matches.announcing import DEADLINES, DELETIONS, Announcer
from bot.matches.changes import Admit, Changed, Changes
from bot.matches.game import Game, Move, chapter_of
from bot.matches.match import Match
from bot.matches.minding import Minder
from bot.matches.mistakes import NoSuchMatch
from bot.matches.news import News
from bot.matches.outages import Outages
from bot.matches.overseen import Overseen
from bot.matches.store import Store
from bot.matches.tables import matches
from bot.messaging import outbox
from bot.messaging.gateway import Gateway
from bot.messaging.outbox import Outbox
from bot.messaging.people import Place
from bot.messaging.reply import Receipt, Reply
from bot.messaging.request import Request


class Engine:
    def __init__(
        self,
        database: Database,
        gateway: Gateway,
        timetable: Timetable,
        outbox: Outbox,
        store: Store,
        metrics: HourlyMetrics,
        boards_allowed: bool,
        keyed_hash: KeyedHash,
    ) -> None:
        self._database, self._outbox, self._clock = database, outbox, timetable.now
        self._metrics, self._boards_allowed = metrics, boards_allowed
        # Asked each time, since the number of shards is not known until the bot has logged in.
        self.outages = Outages(timetable.now, lambda server_id: gateway.shards.of(server_id))
        self._changes = Changes(store, self.outages, boards_allowed, keyed_hash)
        self.announcer = Announcer(database, self._changes, self.outages, gateway, timetable)
        self.topics = tuple(self.announcer.topics.values())
        self.data_owner = keeping.data_owner(self._changes, keyed_hash)
        self.minder = Minder(self.outages, timetable.now)
        self.store, self.games = store, Overseen(self._changes)

    @property
    def jobs(self) -> list[Job]:
        c = matches.c
        jobs: list[Job] = [
            DueRows(DEADLINES, self._enforce, c.id, c.due_at, c.server_id, needs_hearing=True),
            Routine("open offers", self.announcer.watch_open_matches),
            Routine(DELETIONS, self.announcer.deal_with_deletions),
            Routine("old pings", lambda: self._database.write(pings.prune, self._clock())),
            Routine("old lineups", lambda: self._database.write(daily_limit.expire, self._clock())),
        ]
        if not self._boards_allowed:
            jobs.append(
                Routine("pruning", lambda: self._database.write(keeping.prune, self._clock()))
            )
        return jobs

    async def open(
        self,
        request: Request,
        game: Game,
        admit: Admit = lambda *_: None,
        offered: bool = True,
        calling: Sequence[int] = (),
    ) -> Match[Any]:
        """Return a new match, or the one that `admit` prefers.

        `offered` gives it a message, which notifies the people in `calling` who may be notified.
        """
        new = Match(request.id, request.place, request.language, game, called=tuple(calling))
        changed = await self._database.write(
            self._changes.open, new, admit, offered, request.sent_at
        )
        self.announcer.follow(changed)
        # A copy that lags must not take the first message for that of a later chapter.
        outrun = changed.match.id == new.id and chapter_of(changed.match.game) != chapter_of(game)
        return new if outrun else changed.match

    def offer(self, request: Request, match: Match[Any]) -> Reply:
        """Return a match's offer. The message that it becomes replaces any earlier one."""

        async def remember(receipt: Receipt) -> None:
            if receipt.message_id:
                await self.announcer.moved(match, receipt.message_id)

        request.afterwards(remember)
        return replace(self.announcer.offer_of(match), confirms=True)

    async def move(self, request: Request, match_id: int, kind: str, text: str = "") -> Match[Any]:
        """Commit the author's move, and send any news of it after the reply."""
        move = Move(kind, request.author, request.sent_at, text)
        with self.minder.minding(request, match_id):
            async with self.minder.in_turn(match_id):
                changed = await self._database.write(
                    self._changes.move, request, match_id, move, self._clock()
                )
        self._follow(changed)
        self._announce_after(request, changed)
        return changed.match

    async def take_back(self, request: Request, match_id: int, undo: Callable[[Any], Game]) -> None:
        """Undo the author's move, because its answer never reached them."""
        self._follow(
            await self._database.write(
                self._changes.take_back, request, match_id, undo, self._clock()
            )
        )

    async def look(self, request: Request, match_id: int) -> Match[Any]:
        """Return a match as it stood when the request was sent, changing nothing."""
        with self.minder.minding(request, match_id):
            match, game = await self._database.read(self._changes.look, match_id, request.sent_at)
        self._announce_after(request, Changed(match))
        return replace(match, game=game)

    async def played_again(self, request: Request, match_id: int) -> Match[Any]:
        """Return the match that a request is to repeat, and give the request its language."""
        match = await self.look(request, match_id)
        request.language = match.language
        return match

    async def open_in(self, place: Place) -> list[Match[Any]]:
        return await self._database.read(self.store.open_in, place.channel_id)

    async def owes_result(self, match: Match[Any]) -> bool:
        """Return whether a result that only a press can bring has yet to be shown."""
        key = outbox.key_of(News.RESULT, match.id, match.place)
        return not match.place.can_post and await self._database.read(outbox.holds, key)

    async def _enforce(self, match_id: int, now: datetime) -> None:
        with suppress(NoSuchMatch):
            async with self.minder.in_turn(match_id):
                self._follow(await self._database.write(self._changes.enforce, match_id, now))

    def _follow(self, changed: Changed) -> None:
        self.announcer.follow(changed)
        if not changed.match.is_open:
            self.outages.ended(changed.match.id)
        if changed.match.results and any(item.topic == News.RESULT for item in changed.queued):
            self._metrics.game_ended()

    def _announce_after(self, request: Request, changed: Changed) -> None:
        match, topics = changed.match, self.announcer.topics

        async def announce(receipt: Receipt) -> None:
            if match.place.can_post:
                # A reply that takes the place of the match's own message is its edit, for free.
                redrawn = match.message_id is not None and receipt.message_id == match.message_id
                for item in (*changed.queued, *(changed.held if redrawn else ())):
                    made = redrawn and item.topic == News.EDIT
                    await self._outbox.send(item, topics[item.topic], receipt, made)
            elif not match.is_open:
                key = outbox.key_of(News.RESULT, match.id, match.place)
                await self._outbox.send_on_press(key, topics[News.RESULT], receipt)

        request.afterwards(announce)
