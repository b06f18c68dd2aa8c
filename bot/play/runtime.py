"""What a feature plays its games through: open a match, make a move, and show the game."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection

from bot.database.jobs import DueRows, Job, Routine
from bot.database.transactions import Database
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.messaging import outbox
from bot.messaging.delivery import Delivery, OutboxSender, Topic
from bot.messaging.outbox import HEAD_START, Item
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.messaging.request import Request
from bot.play import personal_data, pings
from bot.play.achievements import Achieved, Badge
from bot.play.announcer import Announcer, draw_closed_lobby, draw_live_message
from bot.play.changes import Admit, Changed, Changes
from bot.play.channel_racks import ChannelRacks
from bot.play.game import Game, State
from bot.play.live_messages import LiveMessages
from bot.play.locks import GameLocks
from bot.play.match import Match
from bot.play.mistakes import NoSuchMatch
from bot.play.moves import Join, Move, Start
from bot.play.news import GameTopic
from bot.play.panels import Panels
from bot.play.storage import MatchRows, Storage
from bot.play.tables import matches
from bot.servers.words import ServerWords

G = TypeVar("G", bound=Game)

DEADLINES = "deadlines"
"""The name of the scheduler's job that enforces every game's clocks."""


def one_per_channel(rules: type[Game], place: Place) -> Admit:
    """Return the check that gives a channel's open game of this kind in place of a new one."""
    return lambda connection, store: next(
        iter(store.open_in(connection, place.channel_id, rules)), None
    )


class Runtime:
    """Runs every game. A match is named by its id as a button carries it, or by a `Storage`."""

    def __init__(
        self,
        database: Database,
        timetable: Timetable,
        sender: OutboxSender,
        changes: Changes,
        metrics: HourlyMetrics,
        server_words: ServerWords,
    ) -> None:
        self.server_words = server_words
        self._database, self._timetable, self._clock = database, timetable, timetable.now
        self._sender, self._metrics, self._locks = sender, metrics, GameLocks()
        self.changes, self.store, self.outages = changes, changes.store, changes.outages
        self.panels = Panels(database, self.store, self._clock)
        self.channel_racks = ChannelRacks(database, self.store, self._clock)
        self.announcer = Announcer(database, changes, self._commit, self._clock)
        self.topics = [self._with_panels(topic) for topic in self.announcer.topics.values()]
        """The topics for the scheduler, which sends the news of changes that no move made."""
        self.live_messages = LiveMessages(
            database,
            timetable,
            lambda *ids: self._commit(changes.message_lost, *ids, self._clock()),
        )

    @property
    def jobs(self) -> list[Job]:
        c, write = matches.c, self._database.write
        jobs: list[Job] = [
            DueRows(DEADLINES, self._enforce, c.id, c.due_at, c.server_id, needs_hearing=True),
            *self.live_messages.jobs,
            Routine("channel racks", self.channel_racks.load),
            Routine("old panels", self.panels.prune),
            Routine("old pings", lambda: write(pings.prune, self._clock())),
        ]
        if not self.changes.boards_allowed:
            jobs.append(Routine("old matches", lambda: write(personal_data.prune, self._clock())))
        return jobs

    async def open(
        self,
        request: Request,
        game: G,
        admit: Admit = lambda *_: None,
        calling: Sequence[int] = (),
        public: bool = True,
    ) -> Match[G]:
        """Store a new match and return it, or return the one that `admit` prefers.

        Reply with `show`, unless the match is not `public`. That reply notifies those in `calling`.
        """
        new = Match(request.id, request.place, request.language, game, invited=tuple(calling))
        send_at = request.sent_at + HEAD_START if public else None
        match = (await self._commit(self.changes.open, new, admit, request.sent_at, send_at)).match
        # A copy of the bot that lags must not draw a later stage on the match's first message.
        return new if match.id == new.id and match.game.stage != game.stage else match

    async def move(self, request: Request, where: int | str | Storage, move: Move) -> Match[Any]:
        """Commit the author's move, and send any news of it after the reply."""
        storage = self._storage(where)
        with self.outages.watching(request, storage.id, is_move=True) as watched:
            async with self._locks.holding(storage.id):
                changed = await self._commit(
                    self.changes.move, storage, request, move, self._clock()
                )
            watched.changed_the_game = changed.before is not None
        news = *changed.send_now, *changed.send_later
        edit = next((item for item in news if item.topic == GameTopic.LIVE_MESSAGE), None)
        request.queued_edit = edit and (changed.match.version, edit)
        if request.is_typed and (buried_id := self.channel_racks.take_if_buried(changed.match)):
            request.afterwards(partial(self._bring_down, changed.match, buried_id))
        request.afterwards(partial(self._after_move, request, changed))
        return changed.match

    async def look(self, request: Request, where: int | str | Storage) -> Match[Any]:
        """Return a match as it stood when the request was sent, changing nothing."""
        storage, now = self._storage(where), request.sent_at

        def read(connection: Connection) -> tuple[Match[Any], Game]:
            stored = storage.load(connection, now)
            game = self.changes.as_time_leaves(connection, stored, now).game
            # A stage's rack stays secret until its deal has been stored, for everybody.
            return stored, game if game.stage == stored.game.stage else stored.game

        with self.outages.watching(request, storage.id, is_move=False):
            match, game = await self._database.read(read)
        request.afterwards(partial(self._send_news, request, Changed(match)))
        return replace(match, game=game)

    async def undo(self, request: Request, match_id: int, undo: Callable[[Any], Game]) -> None:
        """Undo the author's move, because its answer never reached them."""
        await self._commit(self.changes.undo, request, match_id, undo, self._clock())

    async def award(self, request: Request, badge: Badge) -> bool:
        """Give the author a badge for a feat that changes no game, and return whether it is new."""
        achieved = {request.author.id: Achieved(badges=[badge])}
        return bool(await self._database.write(self.changes.keep_records, achieved, self._clock()))

    async def to_repeat(self, request: Request, match_id: str) -> Match[Any]:
        """Return the match that a rematch repeats, and give the request that match's language."""
        match = await self.look(request, match_id)
        request.language = match.language
        return match

    async def open_in(self, place: Place, rules: type[G]) -> Match[G] | None:
        """Return a channel's one open game of this kind."""
        return await self._database.read(one_per_channel(rules, place), self.store)

    async def owes_result(self, match: Match[Any]) -> bool:
        """Return whether a result that only a press can bring has yet to be shown."""
        key = outbox.key_of(GameTopic.RESULT, match.id, match.place)
        return not match.place.can_post and await self._database.read(outbox.holds, key)

    def show(self, request: Request, match: Match[Any]) -> Reply:
        """Return the current stage as a new message, which takes over as the live message."""
        return replace(self._as_live_message(request, match, is_new=True), confirms=True)

    def redraw(self, request: Request, match: Match[Any]) -> Reply:
        """Return the current stage as an edit of the pressed message, which costs no request."""
        return replace(self._as_live_message(request, match, is_new=False), replaces=True)

    async def press_join(self, request: Request, match_id: str) -> Reply:
        return self.redraw(request, await self.move(request, match_id, Join()))

    async def press_start(self, request: Request, match_id: str) -> Reply:
        match = await self.move(request, match_id, Start(by_manager=request.can_manage()))
        return replace(draw_closed_lobby(self.store.type_of(match), match), replaces=True)

    def _as_live_message(self, request: Request, match: Match[Any], is_new: bool) -> Reply:
        async def note_shown(receipt: Receipt) -> None:
            if receipt.message_id:
                changed = await self._note_shown(request, match, receipt.message_id, is_new)
                for item in changed.send_now:
                    await self._sender.send(item, self.announcer.topics[item.topic])

        in_its_channel = request.place.channel_id == match.place.channel_id
        if in_its_channel and (is_new or not request.on_private):
            request.shown_game_id = match.id
            request.afterwards(note_shown)
        return replace(draw_live_message(self.store.type_of(match), match), pings=match.pinged)

    async def _note_shown(
        self, request: Request, drawn: Match[Any], message_id: int, is_new: bool
    ) -> Changed:
        times = (now := self._clock()), now + HEAD_START
        version, item = request.queued_edit or (None, None)
        is_that_edit = (drawn.version, drawn.message_id) == (version, message_id)
        if item and item.subject_id == drawn.id and is_that_edit:
            return await self._commit(self.changes.item_shown, drawn, message_id, item, *times)
        return await self._commit(self.changes.message_shown, drawn, message_id, is_new, *times)

    async def _bring_down(self, match: Match[Any], buried_id: int, receipt: Receipt) -> None:
        now = self._clock()
        item = Item(GameTopic.BURIED, match.id, match.place, now + HEAD_START, buried_id)
        queued = await self._database.write(outbox.put, now, item)
        outbox.expect(self._timetable, queued)
        await self._sender.send(queued[0], self.announcer.topics[item.topic])

    async def _after_move(self, request: Request, changed: Changed, receipt: Receipt) -> None:
        sending = self._send_news(request, changed, receipt)
        if changed.before and self.store.type_of(changed.match).panel:
            await asyncio.gather(sending, self.panels.follow(changed.match.id))
        else:
            await sending

    def _with_panels(self, topic: Topic) -> Topic:
        async def send(delivery: Delivery) -> Outcome:
            outcome = await topic.send(delivery)
            await self.panels.follow(delivery.item.subject_id)
            return outcome

        return replace(topic, send=send)

    async def _send_news(self, request: Request, changed: Changed, receipt: Receipt) -> None:
        match, topics = changed.match, self.announcer.topics
        if not (match.place.can_post or match.is_open) and self.store.type_of(match).result:
            key = outbox.key_of(GameTopic.RESULT, match.id, match.place)
            await self._sender.send_on_press(key, topics[GameTopic.RESULT], receipt)
            return
        is_shown = receipt.message_id is not None and request.shown_game_id == match.id
        for item in changed.send_now:
            if item.message_id and item.message_id == receipt.message_id:
                await self._database.write(outbox.drop, item.key)  # The reply has replaced it.
            elif not (is_shown and item.topic == GameTopic.LIVE_MESSAGE):
                await self._sender.send(item, topics[item.topic], receipt)

    async def _enforce(self, match_id: int, now: datetime) -> None:
        with suppress(NoSuchMatch):
            async with self._locks.holding(match_id):
                await self._commit(self.changes.enforce, match_id, now)

    async def _commit(self, change: Callable[..., Changed], *arguments: object) -> Changed:
        """Run one of `changes`, then tell the scheduler and the process's own records of it."""
        changed = await self._database.write(change, *arguments)
        match, before = changed.match, changed.before
        if changed.due_at:
            self._timetable.wake(DEADLINES, changed.due_at)
        outbox.expect(self._timetable, (*changed.send_now, *changed.send_later))
        self.live_messages.watch(match)
        self.channel_racks.watch(match)
        if before and (before.stage != match.game.stage or not match.is_open):
            self.outages.clear(match.id)
        if before and match.game.state is State.REVEALED:
            self._metrics.game_ended()
        return changed

    def _storage(self, where: int | str | Storage) -> Storage:
        return MatchRows(self.store, int(where)) if isinstance(where, int | str) else where
