"""Sending a game's public messages from the outbox. Each is drawn when it is sent."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import Any

from bot.database.transactions import Database
from bot.hosting.timetable import Clock
from bot.language.catalogue import language
from bot.messaging.delivery import Delivery, Topic
from bot.messaging.gateway import reply_key
from bot.messaging.reply import Outcome, Reply
from bot.play import clocks, news, pings
from bot.play.changes import Changed, Changes
from bot.play.game_type import GameType
from bot.play.match import Match
from bot.play.mistakes import NoSuchMatch
from bot.play.news import GameTopic
from bot.play.views import messages

MOST_DIRECT_MESSAGES = 10
"""A result that its channel refuses goes to each player by DM, in a game of up to this size."""

Send = Callable[[Delivery, Match[Any]], Awaitable[Outcome]]


def draw_live_message(game_type: GameType, match: Match[Any]) -> Reply:
    assert game_type.live_message
    return game_type.live_message(language(match.language), match)


def draw_closed_lobby(game_type: GameType, match: Match[Any]) -> Reply:
    say = language(match.language)
    return game_type.closed_lobby(say, match) if game_type.closed_lobby else messages.moved(say)


class Announcer:
    """The outbox topics of every game. `commit` runs one of `changes` and follows it up."""

    def __init__(
        self,
        database: Database,
        changes: Changes,
        commit: Callable[..., Awaitable[Changed]],
        clock: Clock,
    ) -> None:
        self._database, self._changes, self._store = database, changes, changes.store
        self._commit, self._clock = commit, clock
        self.on_result: list[Callable[[Match[Any]], None]] = []
        """Each is called with a match as its result is sent, and again on a retry."""
        senders: dict[GameTopic, Send] = {
            GameTopic.LIVE_MESSAGE: self._show_stage,
            GameTopic.BURIED: self._post_again,
            GameTopic.CLOSED_LOBBY: self._close_old_message,
            GameTopic.OLD_COPY: self._close_old_message,
            GameTopic.NOTICE: self._post_notice,
            GameTopic.RESUMED: self._ping_after_outage,
            GameTopic.RESULT: self._post_result,
        }
        self.topics = {
            topic.value: Topic(topic, partial(self._with_match, send))
            for topic, send in senders.items()
        }

    async def _with_match(self, send: Send, delivery: Delivery) -> Outcome:
        try:
            match = await self._database.read(self._store.get, delivery.item.subject_id)
            return await send(delivery, match)
        except NoSuchMatch:
            return Outcome.DELETED

    async def _with_whole_clock(self, delivery: Delivery, match: Match[Any]) -> Match[Any]:
        """Return the match with its clock started afresh, if this message is late for that."""
        item, now = delivery.item, self._clock()
        is_awaited = item.topic == news.awaited_topic(match.game)
        if is_awaited and clocks.is_unshown(match.game, item.queued_at, now):
            late = await self._commit(self._changes.message_late, match.id, item.queued_at, now)
            return late.match
        return match

    async def _show_stage(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        changes, match = self._changes, await self._with_whole_clock(delivery, match)
        began_at = self._clock()
        if match.message_id:
            drawing = replace(draw_live_message(self._store.type_of(match), match), pings=())
            sent = await delivery.edit(match.message_id, drawing)
        elif not match.is_open or (
            match.deletions and not match.game.needs_repost(match.deletions)
        ):
            return Outcome.SENT
        elif match.place.can_post:
            drawing = await self._first_drawing(match)
            sent = await delivery.post(drawing, _nonce_key(match))
        else:
            return await self._cannot_post(delivery, match)
        now = self._clock()
        if sent.message_id:
            await self._commit(changes.item_shown, match, sent.message_id, delivery.item, now, now)
            delivery.is_struck_off = True
            if match.message_id is None and now - began_at > clocks.PROMPTLY:
                await self._with_whole_clock(delivery, match)
        elif sent.outcome is Outcome.DELETED:
            await self._commit(changes.message_lost, match.id, match.message_id, now)
        elif sent.outcome is Outcome.REFUSED and match.message_id is None:
            return await self._cannot_post(delivery, match)
        return sent.outcome

    async def _post_again(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        """The buried message stays live until its copy is posted, and then loses its buttons."""
        if not match.is_open or match.message_id != delivery.item.message_id:
            return Outcome.SENT
        drawing = replace(draw_live_message(self._store.type_of(match), match), confirms=True)
        sent = await delivery.post(drawing, delivery.item.key)
        if sent.message_id:
            now = self._clock()
            await self._commit(self._changes.message_shown, match, sent.message_id, True, now, now)
        return sent.outcome

    async def _first_drawing(self, match: Match[Any]) -> Reply:
        """Draw a message that is to be posted. Only the first of each stage notifies anybody."""
        read, pinged = self._database.read, tuple[int, ...]()
        if _is_first_message(match):
            pinged = await read(pings.claimed_for, match.id)
        drawing = draw_live_message(self._store.type_of(match), replace(match, invited=pinged))
        if drawing.pings and not match.deletions:
            pinged = await read(pings.willing, drawing.pings)
        return replace(drawing, pings=pinged, confirms=True)

    async def _cannot_post(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        # Somebody has pressed a button on the first message, so it arrived, and its id was lost.
        has_arrived = _is_first_message(match) and match.version > 0
        if not has_arrived:
            await self._commit(self._changes.message_lost, match.id, None, self._clock())
            if match.game.stage and delivery.follow_up:
                await delivery.follow_up(messages.cannot_post(language(match.language)))
        return Outcome.REFUSED

    async def _close_old_message(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        item, game_type = delivery.item, self._store.type_of(match)
        if item.message_id is None or item.message_id == match.message_id:
            return Outcome.SENT
        if item.topic == GameTopic.CLOSED_LOBBY:
            drawing = draw_closed_lobby(game_type, match)
        elif match.is_open:
            drawing = messages.moved(language(match.language))
        else:
            drawing = draw_live_message(game_type, match)
        return (await delivery.edit(item.message_id, drawing)).outcome

    async def _post_notice(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        game_type, match = self._store.type_of(match), await self._with_whole_clock(delivery, match)
        if not ((draw := game_type.notice) and match.game.notice):
            return Outcome.SENT
        notice, key = draw(language(match.language), match), f"{match.game.notice} {match.id}"
        if notice.pings:
            return await pings.call(self._database, delivery, notice, key, game_type.notice_invites)
        return (await delivery.post(notice, key)).outcome

    async def _ping_after_outage(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        unsent_since = await self._database.read(news.unsent_since, match)
        # While the game's own message is failing, each attempt at that queues this ping again.
        if not match.is_open or (unsent_since and unsent_since < delivery.item.queued_at):
            return Outcome.SENT
        key = f"resumed {match.id} {delivery.item.queued_at.timestamp()}"
        ping = messages.resumed(language(match.language), match.game)
        return await pings.call(self._database, delivery, ping, key)

    async def _post_result(self, delivery: Delivery, match: Match[Any]) -> Outcome:
        say, draw = language(match.language), self._store.type_of(match).result
        result, key = draw and draw(say, match), f"result {match.id}"
        if not result:
            return Outcome.SENT
        for listener in self.on_result:
            listener(match)
        if result.pings:
            result = replace(result, pings=await self._database.read(pings.willing, result.pings))
        if match.place.can_post:
            outcome = (await delivery.post(result, key)).outcome
            if outcome is not Outcome.REFUSED:
                return outcome
        if delivery.follow_up:
            if (await delivery.follow_up(result)).outcome is Outcome.SENT:
                return Outcome.SENT
            if not match.place.can_post:
                return Outcome.FAILED
        players = [seat.player_id for seat in match.game.seats if seat.begun and seat.player_id]
        by_dm = messages.by_direct_message(say, result)
        outcomes = [
            (await delivery.direct_message(player_id, by_dm, f"{key} {player_id}")).outcome
            for player_id in players
            if len(players) <= MOST_DIRECT_MESSAGES and player_id != delivery.gateway.me.id
        ]
        return Outcome.FAILED if Outcome.FAILED in outcomes else Outcome.SENT


def _is_first_message(match: Match[Any]) -> bool:
    return not (match.game.stage or match.deletions)


def _nonce_key(match: Match[Any]) -> str:
    """The first message stands in for a lost reply to its command, and so shares that key."""
    if _is_first_message(match):
        return reply_key(match.id)
    return f"stage {match.id} {match.game.stage} {match.deletions}"
