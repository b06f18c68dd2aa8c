"""Every change to a match, each as one transaction under the locks that make it happen once.

A change stores what it does to the standings, and what the channel must be told, with the game.
Locks are taken in one order: people, then a match, then a server, then the rows of records.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging import outbox
from bot.messaging.outbox import HEAD_START, Item
from bot.messaging.request import Request
from bot.play import clocks, news, pings
from bot.play.achievements import Achieved, Badge
from bot.play.clocks import Timed
from bot.play.game import Game, State
from bot.play.game_type import Recording
from bot.play.match import Match, Result
from bot.play.mistakes import NotYourMatch
from bot.play.moves import Move
from bot.play.news import GameTopic, News
from bot.play.outages import Outages
from bot.play.seat import Seat
from bot.play.storage import MatchRows, Storage
from bot.play.store import LoggedMove, MatchStore, has_moved_since
from bot.servers import store as servers

Admit = Callable[[Connection, MatchStore], Match[Any] | None]
"""Raises a `Mistake` if a match may not open, or returns an open one that serves instead."""

KeepRecords = Callable[
    [Connection, Mapping[int, Achieved], datetime], Mapping[int, Sequence[Badge]]
]
"""Stores what each player id has achieved, and returns the badges that are new to each."""


class Changed(NamedTuple):
    """A match after a transaction, with the work that the process must now follow up."""

    match: Match[Any]
    due_at: datetime | None = None
    send_now: tuple[Item, ...] = ()
    send_later: tuple[Item, ...] = ()
    before: Game | None = None
    """The game as it was, or None if the game has not changed."""


@dataclass(frozen=True)
class Changes:
    """Each method runs in a transaction. `send_at` is when the scheduler may send its news."""

    store: MatchStore
    outages: Outages
    boards_allowed: bool
    keyed_hash: KeyedHash
    keep_records: KeepRecords

    def open(
        self,
        connection: Connection,
        new: Match[Any],
        admit: Admit,
        now: datetime,
        send_at: datetime | None,
    ) -> Changed:
        """Store a new match, or return the one that serves instead. No `send_at`, no message."""
        place, seats = new.place, new.game.seats
        # Not a bot's seat, which has already played: the bot sits in a great many matches.
        lock(connection, *(seat.player_id for seat in seats if not seat.begun), place.channel_id)
        if repeated := self.store.find(connection, new.id):
            pinged = pings.claimed_for(connection, new.id)
            return _unchanged(replace(repeated, invited=new.invited, pinged=pinged), now)
        if existing := admit(connection, self.store):
            return _unchanged(existing, now)
        new = self.store.type_of(new).counts_for.foresee(
            self._recording(connection, now), new, None
        )
        if new.invited:
            pinged = pings.claim(connection, new.id, seats[0].player_id, new.invited, now)
            new = replace(new, pinged=pinged)
        due_at = self.store.save(connection, new, None, now)
        if send_at is None:
            return Changed(new, due_at)
        # Should the reply that shows the match never arrive, the outbox posts it or closes it.
        first = Item(GameTopic.LIVE_MESSAGE, new.id, place._replace(can_post=True), send_at)
        return Changed(new, due_at, send_later=outbox.put(connection, now, first))

    def move(
        self, connection: Connection, storage: Storage, request: Request, move: Move, now: datetime
    ) -> Changed:
        """Apply a move to a game as it stood when the move was made. A repeat changes nothing."""
        player, made_at = request.author, request.sent_at
        lock(connection, storage.id)
        match = storage.load(connection, made_at)
        if request.place.channel_id != match.place.channel_id and not match.game.seat_of(player.id):
            raise NotYourMatch
        if storage.is_logged(connection, request.id):
            return _unchanged(match, made_at)
        game, ping_players = self.as_time_leaves(connection, match, made_at)
        game = game.apply(move, player, made_at)
        changed = self._save(
            connection, match, Timed(game, ping_players), made_at, now + HEAD_START, storage
        )
        if match.is_open and game.seat_of(player.id):
            storage.log(connection, LoggedMove(match.id, request.id, player.id, move.kind, made_at))
        return changed

    def undo(
        self,
        connection: Connection,
        request: Request,
        match_id: int,
        undo: Callable[[Any], Game],
        now: datetime,
    ) -> Changed:
        """Undo a move whose answer never arrived, unless its player has moved again since."""
        match = self._locked(connection, match_id)
        if has_moved_since(connection, match_id, request.author.id, request.id):
            return _unchanged(match, now)
        return self._save(connection, match, Timed(undo(match.game)), now, now)

    def enforce(self, connection: Connection, match_id: int, now: datetime) -> Changed:
        """Apply what time has done to a match."""
        match = self._locked(connection, match_id)
        timed = self.as_time_leaves(connection, match, now)
        if timed.game == match.game:  # Such as when seating has closed, and clocks are running.
            return Changed(match, self.store.save(connection, match, match, now))
        # Dated from when it fell due, so that a backlog's news waits behind that of live matches.
        return self._save(connection, match, timed, now, min(now, match.game.next_change(now)))

    def amend(
        self, connection: Connection, match_id: int, change: Callable[[Any], Game], now: datetime
    ) -> Changed:
        """Apply a change that is no player's move. A finished match keeps its result."""
        match = self._locked(connection, match_id)
        if match.is_open:
            return self._save(connection, match, Timed(change(match.game)), now, now)
        amended = replace(match, game=change(match.game))
        return Changed(amended, self.store.save(connection, amended, match, now))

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
            match = self.store.get(connection, match_id)
            game = self.as_time_leaves(connection, match, now).game
            if match.is_open and game.state is not State.INTERRUPTED:
                game = match.game.forfeit(player_id, now, forgotten)
            self._save(connection, match, Timed(game), now, now)

    def message_shown(
        self,
        connection: Connection,
        drawn: Match[Any],
        message_id: int,
        is_new: bool,
        now: datetime,
        send_at: datetime,
    ) -> Changed:
        """Note that a message, new or edited, shows the match as it was when it was drawn."""
        lock(connection, drawn.id)
        live_id, to_do = news.note_shown(connection, drawn, message_id, is_new)
        queued = news.queue(connection, drawn, to_do, now, send_at)
        return Changed(replace(drawn, message_id=live_id), None, *queued)

    def item_shown(
        self,
        connection: Connection,
        drawn: Match[Any],
        message_id: int,
        item: Item,
        now: datetime,
        send_at: datetime,
    ) -> Changed:
        """Do as `message_shown` does, for a drawing that was made after this item was queued.

        Any later change to the match gives the item a new revision. So if the revision is the same,
        an edit shows the latest version, and the match need not be locked or read.
        """
        if message_id == drawn.message_id and outbox.finish(connection, item):
            return Changed(drawn)
        is_new = message_id != drawn.message_id
        changed = self.message_shown(connection, drawn, message_id, is_new, now, send_at)
        outbox.finish(connection, item)
        return changed

    def message_late(
        self, connection: Connection, match_id: int, queued_at: datetime, now: datetime
    ) -> Changed:
        """Give a live game's players their whole clock, although its message is late."""
        match = self._locked(connection, match_id)
        timed = clocks.for_late_message(match.game, queued_at, now)
        return self._save(connection, match, timed, now, now)

    def message_lost(
        self, connection: Connection, match_id: int, message_id: int | None, now: datetime
    ) -> Changed:
        """Deal with a live message that has been deleted or, with no id, cannot be posted."""
        before = self._locked(connection, match_id)
        if not before.is_open or before.message_id != message_id:
            return _unchanged(before, now)
        match = replace(
            before, message_id=None, version=before.version + 1, deletions=before.deletions + 1
        )
        due_at = self.store.save(connection, match, before, now)
        if message_id and match.place.can_post and match.game.needs_repost(match.deletions):
            # Later reposts wait a moment, in case another bot deletes each of them at once.
            repost = News(GameTopic.LIVE_MESSAGE, can_wait=match.deletions > 1)
            return Changed(match, due_at, *news.queue(connection, match, [repost], now, now))
        return self._save(connection, match, Timed(match.game.without_message(now)), now, now)

    def as_time_leaves(self, connection: Connection, match: Match[Any], now: datetime) -> Timed:
        game, unsent_since = match.game, None
        if now >= game.closes_at and game.shared_clock:
            unsent_since = news.unsent_since(connection, match)
        excused = self.outages.excused_in(match.id, match.place.server_id)
        return clocks.advance(game, now, excused, unsent_since)

    def _locked(self, connection: Connection, match_id: int) -> Match[Any]:
        lock(connection, match_id)
        return self.store.get(connection, match_id)

    def _save(
        self,
        connection: Connection,
        before: Match[Any],
        after: Timed,
        now: datetime,
        send_at: datetime,
        storage: Storage | None = None,
    ) -> Changed:
        """Give a locked match its next game, with any result and any news."""
        if after == Timed(before.game):
            return _unchanged(before, now)
        match, game_type = replace(before, game=after.game), self.store.type_of(before)
        if match.is_open:
            match = game_type.counts_for.foresee(
                self._recording(connection, now), match, before.game
            )
        else:
            match = self._ended(connection, match, now)
        match = replace(match, game=self._recorded(connection, match.game, before.game, now))
        match, to_tell = news.of_change(connection, game_type, before, match)
        if after.ping_players and match.is_open and (match.message_id or match.game.stage):
            to_tell.insert(0, News(GameTopic.RESUMED))
        due_at = (storage or MatchRows(self.store, match.id)).save(connection, match, before, now)
        queued = news.queue(connection, match, to_tell, now, send_at)
        return Changed(match, due_at, *queued, before.game)

    def _ended(self, connection: Connection, match: Match[Any], now: datetime) -> Match[Any]:
        match, server = replace(match, ended_at=now), None
        if server_id := match.place.server_id:
            lock(connection, server_id)
            server = servers.get(connection, server_id)
            match = replace(match, new_board_set_id=server.new_board_set_id)
        if match.game.state is not State.REVEALED:
            return match
        results = {position: Result(place) for position, place in match.game.places().items()}
        counts_for = self.store.type_of(match).counts_for
        match = replace(match, results=results)
        return counts_for.record(self._recording(connection, now), match, server)

    def _recorded(self, connection: Connection, game: Game, before: Game, now: datetime) -> Game:
        """Add a change to its players' records, and return the game with their new badges."""
        achieved = {
            player_id: each
            for at, each in game.achieved_since(before).items()
            if (player_id := game.seats[at].player_id)
        }
        earned = self.keep_records(connection, achieved, now) if achieved else {}
        if not earned and game.stage == before.stage:
            return game

        def with_badges(seat: Seat) -> Seat:
            kept = seat.badges if game.stage == before.stage else ()
            badges = (*kept, *earned.get(seat.player_id or 0, ()))
            return seat if badges == seat.badges else replace(seat, badges=badges)

        return replace(game, seats=tuple(map(with_badges, game.seats)))

    def _recording(self, connection: Connection, now: datetime) -> Recording:
        return Recording(connection, now, self.boards_allowed, self.keyed_hash)


def _unchanged(match: Match[Any], now: datetime) -> Changed:
    # With its due time all the same: the copy that made the change may not live to enforce it.
    return Changed(match, match.game.next_change(now) if match.is_open else None)
