"""Keeping a channel told of a match: its offer, each edit to that, and its result."""

from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import Connection, select

from bot.database.transactions import Database
from bot.hosting.timetable import Timetable
from bot.language.catalogue import language
from bot.matches import pings, views
from bot.matches.changes import Changed, Changes
from bot.matches.game import Serial, chapter_of
from bot.matches.match import Match
from bot.matches.mistakes import NoSuchMatch
from bot.matches.news import News
from bot.matches.outages import Outages
from bot.matches.tables import matches
from bot.messaging import outbox
from bot.messaging.gateway import Gateway, reply_key
from bot.messaging.markup import lines, small_print
from bot.messaging.outbox import HEAD_START, Item, Topic
from bot.messaging.reply import Outcome, Receipt, Reply

DEADLINES, DELETIONS = "deadlines", "deleted offers"

Sender = Callable[[Match[Any], Item, Receipt | None], Awaitable[Outcome]]


class Announcer:
    def __init__(
        self,
        database: Database,
        changes: Changes,
        outages: Outages,
        gateway: Gateway,
        timetable: Timetable,
    ) -> None:
        self._database, self._changes, self._outages = database, changes, outages
        self._gateway, self._timetable = gateway, timetable
        self._watched: dict[int, tuple[int, int]] = {}
        """The match and channel of each open match's message. Most deletions are of other chat."""
        self._deleted: dict[int, int] = {}
        self.on_result: list[Callable[[Match[Any]], None]] = []
        """Each hears of a match as its result goes out, and again if that is retried."""
        senders = {
            News.OFFER: self._post_offer,
            News.REPOST: self._post_offer,
            News.CHAPTER: self._post_offer,
            News.INTERLUDE: self._post_interlude,
            News.EDIT: self._edit_offer,
            News.RESULT: self._post_result,
        }
        self.topics = {
            news.value: Topic(news, partial(self._about_match, send), news is News.EDIT)
            for news, send in senders.items()
        }

    def follow(self, changed: Changed) -> None:
        """Take note of a committed change: when it is next due, and which message to watch."""
        match = changed.match
        if changed.due_at:
            self._timetable.wake(DEADLINES, changed.due_at)
        outbox.expect(self._timetable, (*changed.queued, *changed.held))
        if match.message_id and match.is_open:
            self._watched[match.message_id] = match.id, match.place.channel_id
        elif match.message_id:
            self._watched.pop(match.message_id, None)

    async def watch_open_matches(self) -> None:
        known = set(self._watched)
        stored = await self._database.read(_open_messages)
        for message_id in known - stored.keys():
            self._watched.pop(message_id, None)
        self._watched |= stored

    async def shown(self, match: Match[Any], message_id: int) -> None:
        now = self._timetable.now()
        self.follow(await self._database.write(self._changes.shown, match, message_id, now))

    async def moved(self, match: Match[Any], message_id: int) -> None:
        """Show a match in a newer message, and tell readers of the old one so."""
        if message_id < (match.message_id or 0):
            return  # Another copy answered this command long ago, and the game has gone on.
        await self.shown(match, message_id)
        if match.message_id and match.message_id != message_id:
            pointer = Reply(views.moved_down(language(match.language)))
            await self._gateway.edit(match.place, match.message_id, pointer)

    def messages_deleted(self, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            if watched := self._watched.pop(message_id, None):
                self._deleted[message_id] = watched[0]
                self._timetable.wake(DELETIONS)

    async def deal_with_deletions(self) -> None:
        """What the database fails to take is kept for the next run."""
        for message_id, match_id in list(self._deleted.items()):
            with suppress(NoSuchMatch):
                await self._unseen(match_id, message_id)
            del self._deleted[message_id]

    def channel_deleted(self, channel_id: int) -> None:
        watched = self._watched.items()
        self.messages_deleted([each for each, (_, at) in watched if at == channel_id])

    def offer_of(self, match: Match[Any]) -> Reply:
        return replace(self._worded_offer(match), pings=match.pinged)

    def _worded_offer(self, match: Match[Any]) -> Reply:
        return self._changes.store.kinds[match.game.name].offer(language(match.language), match)

    async def _unseen(self, match_id: int, message_id: int | None) -> None:
        now = self._timetable.now()
        self.follow(await self._database.write(self._changes.unseen, match_id, message_id, now))

    async def _about_match(self, send: Sender, item: Item, receipt: Receipt | None) -> bool:
        try:
            match = await self._database.read(self._changes.store.get, item.subject)
            failed = await send(match, item, receipt) is Outcome.FAILED
        except NoSuchMatch:
            return True  # It has been erased.
        if failed and match.is_open and isinstance(match.game, Serial):
            self._outages.unseen(match.id, HEAD_START)
        return not failed

    async def _post_offer(self, match: Match[Any], item: Item, receipt: Receipt | None) -> Outcome:
        if match.message_id or not match.is_open:
            return Outcome.SENT
        key = _in_chapter(item, match)
        if item.topic == News.OFFER:
            called = await self._database.read(pings.claimed_for, match.id)
            match, key = replace(match, called=called, pinged=called), reply_key(match.id)
        elif item.topic == News.CHAPTER and (wanted := self._worded_offer(match).pings):
            match = replace(match, pinged=await self._database.read(pings.willing, wanted))
        offer = replace(self.offer_of(match), confirms=True)
        sent = Receipt(Outcome.REFUSED)
        if match.place.can_post:
            sent = await self._gateway.post(match.place, offer, key)
        if sent.message_id:
            await self.shown(match, sent.message_id)
        elif sent.outcome is Outcome.REFUSED and (
            item.topic != News.OFFER or not match.game.needs_offer
        ):
            # If somebody has begun, a first offer did arrive, and only its id was lost.
            await self._unseen(match.id, None)
            if item.topic == News.CHAPTER and receipt and receipt.follow_up:
                await receipt.follow_up(Reply(views.cannot_post(language(match.language))))
        return sent.outcome

    async def _edit_offer(self, match: Match[Any], item: Item, _: Receipt | None) -> Outcome:
        if match.message_id is None:
            return Outcome.SENT
        shown = self.offer_of(match)
        edited = await self._gateway.edit(match.place, match.message_id, shown)
        if edited.outcome is Outcome.DELETED:
            await self._unseen(match.id, match.message_id)
        elif edited.outcome is Outcome.SENT and isinstance(match.game, Serial):
            # The answer to a later move may have got there first, and been painted over.
            latest = await self._database.read(self._changes.store.get, match.id)
            if latest.message_id == match.message_id and self.offer_of(latest) != shown:
                return await self._edit_offer(latest, item, None)
        return edited.outcome

    async def _post_interlude(self, match: Match[Any], item: Item, _: Receipt | None) -> Outcome:
        interlude = self._changes.store.kinds[match.game.name].interlude
        if not (interlude and match.game.has_interlude):
            return Outcome.SENT
        reply = interlude(language(match.language), match)
        return (await self._gateway.post(match.place, reply, _in_chapter(item, match))).outcome

    async def _post_result(self, match: Match[Any], _: Item, receipt: Receipt | None) -> Outcome:
        say, gateway, key = language(match.language), self._gateway, f"result {match.id}"
        result = self._changes.store.kinds[match.game.name].result(say, match)
        if result is None:
            return Outcome.SENT
        for listener in self.on_result:
            listener(match)
        if result.pings:
            result = replace(result, pings=await self._database.read(pings.willing, result.pings))
        if match.place.can_post:
            outcome = (await gateway.post(match.place, result, key)).outcome
            if outcome is not Outcome.REFUSED:
                return outcome
        if receipt and receipt.follow_up:
            if (await receipt.follow_up(result)).outcome is Outcome.SENT:
                return Outcome.SENT
            if not match.place.can_post:
                return Outcome.FAILED
        # The channel is gone or shut. Those whom nothing reaches still have their record.
        note = small_print(say("I couldn't post this in the round's channel."))
        by_dm = replace(result, text=lines(result.text, note), buttons=())
        outcomes = [
            (await gateway.whisper(seat.player_id, by_dm, f"{key} {seat.player_id}")).outcome
            for seat in match.game.seats
            if seat.begun and seat.player_id not in (None, gateway.me.id)
        ]
        return Outcome.FAILED if Outcome.FAILED in outcomes else Outcome.SENT


def _in_chapter(item: Item, match: Match[Any]) -> str:
    """Return the key of a message that each chapter may have once."""
    chapter = chapter_of(match.game)
    return f"{item.key} {chapter}" if chapter else item.key


def _open_messages(connection: Connection) -> dict[int, tuple[int, int]]:
    c = matches.c
    query = select(c.message_id, c.id, c.channel_id).where(
        c.due_at.is_not(None), c.message_id.is_not(None)
    )
    return {row.message_id: (row.id, row.channel_id) for row in connection.execute(query)}
