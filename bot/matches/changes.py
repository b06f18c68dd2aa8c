"""Every change to a match, each under the locks that make it happen once.

A change stores what it does to the standings, and what must be said of it, in the same
transaction. Locks are taken in one order: people, then a match, then a server.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.hosting.keyed_hash import KeyedHash
from bot.matches import daily_limit, pings, results, store
from bot.matches.friendly import Friendly
from bot.matches.game import Game, Move, Serial, chapter_of, has_seat
from bot.matches.match import G, Match
from bot.matches.mistakes import NotYourMatch
from bot.matches.news import News, is_behind, news_of
from bot.matches.outages import Outages
from bot.matches.store import Logged, Store
from bot.messaging import outbox
from bot.messaging.outbox import HEAD_START, Item
from bot.messaging.request import Request

CROWD_EDITS_APART = timedelta(seconds=3)
"""A message that a crowd changes is edited no more often than this."""

_DELETION = "message deleted"

Admit = Callable[[Connection, Store], Match[Any] | None]
"""Raises a `Mistake` if a match may not open, or returns one that already serves its purpose."""


class Changed(NamedTuple):
    match: Match[Any]
    due_at: datetime | None = None
    queued: tuple[Item, ...] = ()
    held: tuple[Item, ...] = ()
    """Queued too, but not to be sent before they are due."""


class Changes:
    def __init__(
        self, store: Store, outages: Outages, boards_allowed: bool, keyed_hash: KeyedHash
    ) -> None:
        self.store, self._outages, self._boards_allowed = store, outages, boards_allowed
        self._keyed_hash = keyed_hash

    def open(
        self, connection: Connection, new: Match[Any], admit: Admit, offered: bool, now: datetime
    ) -> Changed:
        """Store a new match, or return the one that stands in for it."""
        place, seats = new.place, new.game.seats
        # Not a bot, which has already played, and sits in a great many matches.
        lock(connection, *(seat.player_id for seat in seats if not seat.begun), place.channel_id)
        if repeated := self.store.find(connection, new.id):
            pinged = pings.claimed_for(connection, new.id)
            return _unchanged(replace(repeated, called=new.called, pinged=pinged), now)
        if existing := admit(connection, self.store):
            return _unchanged(existing, now)
        server, kind = results.server_of(connection, new), self.store.kinds[new.game.name]
        new = replace(
            new,
            friendly=results.foreseen(
                connection, kind, new, server, self._boards_allowed, self._keyed_hash, now
            ),
            pinged=pings.claim(connection, new.id, seats[0].player_id, new.called, now),
        )
        if len(seats) == 2 and kind.standings is None:
            score = results.rivalry(connection, server, *(s.player_id for s in seats))
            new = replace(new, score=score)
        due_at = store.save(connection, new, None, now)
        if not offered:
            return Changed(new, due_at)
        # The reply is the offer. Should that never arrive, the outbox posts it or closes it.
        offer = Item(News.OFFER, new.id, place._replace(can_post=True), now + HEAD_START)
        return Changed(new, due_at, outbox.put(connection, now, offer))

    def move(
        self, connection: Connection, request: Request, match_id: int, move: Move, now: datetime
    ) -> Changed:
        """Apply a move to a match as it stood when the move was made. A repeat changes nothing."""
        match, player_id = self._locked(connection, match_id), move.player.id
        if (
            not has_seat(match.game, player_id)
            and request.place.channel_id != match.place.channel_id
        ):
            raise NotYourMatch
        if store.is_logged(connection, match_id, request.id):
            return _unchanged(match, move.at)
        game = self._game_at(connection, match, move.at).apply(move)
        if match.is_open and has_seat(game, player_id):
            store.log(connection, Logged(match_id, request.id, player_id, move.kind, move.at))
        return self._advance(connection, match, game, move.at, now + HEAD_START)

    def enforce(self, connection: Connection, match_id: int, now: datetime) -> Changed:
        """Apply what time has done to a match."""
        match = self._locked(connection, match_id)
        game = self._game_at(connection, match, now)
        if game == match.game:  # Such as when seating has closed, and clocks are still running.
            return Changed(match, store.save(connection, match, match, now))
        # Dated from when it fell due, so that a backlog's news waits behind that of live matches.
        return self._advance(connection, match, game, now, min(now, match.game.next_change(now)))

    def forfeit(
        self,
        connection: Connection,
        match_ids: Sequence[int],
        player_id: int,
        now: datetime,
        forgotten: bool,
    ) -> None:
        """Take a player out of these matches, because of a `forget` or else a bar."""
        lock(connection, *match_ids)
        for match_id in match_ids:
            self.amend(
                connection, match_id, lambda game: game.forfeit(player_id, now, forgotten), now
            )

    def amend(
        self, connection: Connection, match_id: int, change: Callable[[Any], Game], now: datetime
    ) -> Changed:
        """Apply a change that is no player's move. A finished match keeps its result."""
        match = self._locked(connection, match_id)
        if match.is_open:
            return self._advance(connection, match, change(match.game), now, now)
        amended = replace(match, game=change(match.game))
        return Changed(amended, store.save(connection, amended, match, now))

    def take_back(
        self,
        connection: Connection,
        request: Request,
        match_id: int,
        undo: Callable[[Any], Game],
        now: datetime,
    ) -> Changed:
        """Undo a move whose answer never arrived, unless its player has moved again since."""
        match = self._locked(connection, match_id)
        if store.has_moved_since(connection, match_id, request.author.id, request.id):
            return _unchanged(match, now)
        return self._advance(connection, match, undo(match.game), now, now)

    def look(self, connection: Connection, match_id: int, now: datetime) -> tuple[Match[Any], Game]:
        """Return a match as it is stored, and its game as time leaves it."""
        match = self.store.get(connection, match_id)
        return match, self._game_at(connection, match, now)

    def _game_at(self, connection: Connection, match: Match[G], now: datetime) -> G:
        game = match.game
        if isinstance(game, Serial) and match.is_open and is_behind(connection, match, now):
            return game.held_up(now)
        return game.at(now, self._outages.excused_in(match.id, match.place.server_id))

    def _locked(self, connection: Connection, match_id: int) -> Match[Any]:
        lock(connection, match_id)
        return self.store.get(connection, match_id)

    def _advance(
        self,
        connection: Connection,
        before: Match[Any],
        game: Game,
        now: datetime,
        say_at: datetime,
    ) -> Changed:
        """Give a locked match its next game. The scheduler may send the news from `say_at`."""
        if game == before.game:
            return _unchanged(before, now)
        match, kind = replace(before, game=game), self.store.kinds[game.name]
        if not match.is_open:
            match = results.record(
                connection, kind, match, self._boards_allowed, self._keyed_hash, now
            )
        elif game.against_bots != before.game.against_bots or (
            match.friendly in (None, Friendly.DAILY_LIMIT)
            and daily_limit.lineup_of(game) != daily_limit.lineup_of(before.game)
        ):
            server = results.server_of(connection, match)
            friendly = results.foreseen(
                connection, kind, match, server, self._boards_allowed, self._keyed_hash, now
            )
            match = replace(match, friendly=friendly)
        match, news, can_wait = news_of(kind, before, match, now)
        due_at = store.save(connection, match, before, now)
        if can_wait:
            return Changed(
                match, due_at, held=_queue(connection, match, news, now + CROWD_EDITS_APART, now)
            )
        return Changed(match, due_at, _queue(connection, match, news, say_at, now))

    def shown(
        self, connection: Connection, shown: Match[Any], message_id: int, now: datetime
    ) -> Changed:
        """Record the message that shows a match as it then stood, in place of any that it had."""
        before = self._locked(connection, shown.id)
        superseded = before.message_id not in (None, shown.message_id)
        if superseded or chapter_of(before.game) != chapter_of(shown.game):
            return _unchanged(before, now)
        match = replace(before, message_id=message_id)
        store.set_message(connection, match.id, message_id)
        outbox.drop(connection, outbox.key_of(News.OFFER, match.id, match.place))
        if match.game == shown.game or not match.place.can_post:
            return _unchanged(match, now)
        edit = _queue(connection, match, [News.EDIT], now, now)
        return _unchanged(match, now)._replace(queued=edit)

    def unseen(
        self, connection: Connection, match_id: int, message_id: int | None, now: datetime
    ) -> Changed:
        """Deal with an open match whose message is deleted or, with no id, cannot be sent.

        Deleting it must not get anyone out of a game, so the first time it is posted again.
        """
        before = self._locked(connection, match_id)
        if not before.is_open or before.message_id != message_id:
            return _unchanged(before, now)
        match = replace(before, message_id=None)
        if message_id:
            store.set_message(connection, match_id, None)
            chapter = chapter_of(match.game)
            deletion = f"{_DELETION} {chapter}" if chapter else _DELETION
            first = not store.requests_of(connection, match_id, deletion)
            store.log(connection, Logged(match_id, message_id, None, deletion, now))
            if first and match.game.needs_offer and match.place.can_post:
                repost = _queue(connection, match, [News.REPOST], now, now)
                return _unchanged(match, now)._replace(queued=repost)
        return self._advance(connection, match, match.game.unseen(now), now, now)


def _queue(
    connection: Connection, match: Match[Any], news: Iterable[News], due_at: datetime, now: datetime
) -> tuple[Item, ...]:
    return outbox.put(
        connection, now, *(Item(each, match.id, match.place, due_at) for each in news)
    )


def _unchanged(match: Match[Any], now: datetime) -> Changed:
    # With its time all the same: the copy that made the change may not live to enforce it.
    return Changed(match, match.game.next_change(now) if match.is_open else None)
