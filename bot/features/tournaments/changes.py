"""Every change to a tournament, under its lock, with what must be said of it."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from random import Random
from typing import NamedTuple

from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.database.personal_data import erase
from bot.features.tournaments import store
from bot.features.tournaments.rules import mistakes, standings
from bot.features.tournaments.rules.standings import Entrant
from bot.features.tournaments.rules.tournament import (
    LOBBY,
    MOST_PLAYERS,
    SUMMONS,
    Stage,
    Tournament,
)
from bot.features.tournaments.store import Store
from bot.features.tournaments.tables import entrants, words
from bot.matches.changes import CROWD_EDITS_APART
from bot.matches.outages import RECOVERY, Outages
from bot.messaging import outbox
from bot.messaging.outbox import HEAD_START, Item
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.servers import seasons
from bot.servers import store as servers

NEWS, CALL = "tournament", "tournament call"
"""Its topics in the outbox."""
LONGEST_UNSHOWN = timedelta(hours=1)
"""A tournament whose channel cannot be told anything for this long ends."""
MOST_REDEALS = 2
"""For failing some of its players. After an outage for all, a rack is always dealt again."""


class Changed(NamedTuple):
    tournament: Tournament
    due_at: datetime | None = None
    queued: tuple[Item, ...] = ()


@dataclass(frozen=True)
class Changes:
    store: Store
    outages: Outages
    random: Random
    boards_allowed: bool

    def open(
        self, connection: Connection, new: Tournament, host: Person | None, say_at: datetime
    ) -> Changed:
        """Store a new tournament, or return the one that its channel has."""
        lock(connection, new.place.channel_id)
        known = self.store.find(connection, new.id)
        if existing := known or self.store.open_in(connection, new.place.channel_id):
            return Changed(existing, existing.due_at)
        changed = self._advance(connection, None, new, say_at)
        if host:
            store.save_entrants(connection, new.id, [Entrant(host.id, host.name, new.since)])
        return changed

    def join(self, connection: Connection, tournament_id: int, request: Request) -> bool:
        """Enter the author, or bring them back, and return whether they were not in before."""
        tournament, player = self.locked(connection, tournament_id), request.author
        if not tournament.is_open:
            raise mistakes.Over
        known = store.entrant(connection, tournament_id, player.id)
        if known is None and store.count(connection, tournament_id) >= MOST_PLAYERS:
            raise mistakes.Full(MOST_PLAYERS)
        entrant = known or Entrant(player.id, player.name, request.sent_at)
        back = replace(entrant, name=player.name, dropped=False, missed=0)
        store.save_entrants(connection, tournament_id, [back])
        return known is None or known.dropped

    def leave(
        self, connection: Connection, tournament_id: int, request: Request, now: datetime
    ) -> Changed:
        """Take the author out. Once it has begun, they keep their points."""
        tournament = self.locked(connection, tournament_id)
        if not tournament.is_open:
            raise mistakes.Over
        entrant = store.entrant(connection, tournament_id, request.author.id)
        if entrant is None:
            raise mistakes.NotEntered
        if tournament.stage is Stage.LOBBY:
            erase(connection, entrants, tournament_id=tournament_id, player_id=entrant.player_id)
        else:
            store.save_entrants(connection, tournament_id, [replace(entrant, dropped=True)])
        return self._thinned(connection, tournament, now, now + HEAD_START)

    def remove(
        self, connection: Connection, tournament_id: int, player_id: int, now: datetime
    ) -> None:
        """Take a player out of an open tournament, points and all."""
        tournament = self.locked(connection, tournament_id)
        if tournament.is_open:
            erase(connection, entrants, words, tournament_id=tournament_id, player_id=player_id)
            others = standings.placed(store.entrants_of(connection, tournament_id))
            store.save_entrants(connection, tournament_id, others)
            self._thinned(connection, tournament, now, now, redraw=True)

    def start(
        self,
        connection: Connection,
        tournament_id: int,
        request: Request,
        manages: bool,
        now: datetime,
    ) -> Changed:
        tournament, player_id = self.locked(connection, tournament_id), request.author.id
        if tournament.stage is not Stage.LOBBY:
            return Changed(tournament, tournament.due_at)
        entered = store.entrant(connection, tournament_id, player_id) is not None
        tournament.require_starter(player_id, entered, manages, request.sent_at)
        if store.count(connection, tournament_id) < 2:
            raise mistakes.NeedsTwo
        dealt = self._dealt(connection, tournament, now)
        return self._advance(connection, tournament, dealt, now + HEAD_START)

    def play(
        self,
        connection: Connection,
        tournament_id: int,
        step: int,
        request: Request,
        text: str,
        now: datetime,
    ) -> Changed:
        """Lock in the author's word. The last that is waited for closes the rack."""
        tournament = self.locked(connection, tournament_id)
        entrant = store.entrant(connection, tournament_id, request.author.id)
        if entrant and entrant.request_id == request.id:
            return Changed(tournament, tournament.due_at)
        if entrant and entrant.word:
            raise mistakes.HasPlayed(entrant.word)
        rack = tournament.rack_for(step, request.sent_at)
        if entrant is None:
            raise mistakes.NotEntered
        played = replace(
            entrant, word=rack.accept(text).word, played_at=request.sent_at, request_id=request.id
        )
        store.save_entrants(connection, tournament_id, [played])
        if not store.all_are_in(connection, tournament_id):
            return Changed(tournament, tournament.due_at)
        closed = self._closed(connection, tournament, now)
        return self._advance(connection, tournament, closed, now + HEAD_START)

    def end(
        self,
        connection: Connection,
        tournament_id: int,
        request: Request,
        manages: bool,
        now: datetime,
    ) -> Changed:
        tournament = self.locked(connection, tournament_id)
        tournament.require_ender(request.author.id, manages)
        ended = tournament.ended(Stage.CUT_SHORT, now)
        return self._advance(
            connection, tournament, ended, now + HEAD_START, ender_id=request.author.id
        )

    def stop(
        self, connection: Connection, tournament_id: int, stage: Stage, now: datetime
    ) -> Changed:
        """End a tournament, for a reason that is no player's."""
        tournament = self.locked(connection, tournament_id)
        if not tournament.is_open:
            return Changed(tournament)
        return self._advance(connection, tournament, tournament.ended(stage, now), now)

    def enforce(self, connection: Connection, tournament_id: int, now: datetime) -> Changed:
        """Apply what time has done."""
        tournament = self.locked(connection, tournament_id)
        due_at = tournament.due_at
        if due_at is None:
            return Changed(tournament)
        if due_at <= now and tournament.stage is Stage.LOBBY:
            return self._from_the_lobby(connection, tournament, now)
        if now < due_at or (not tournament.is_shown and now < due_at + LONGEST_UNSHOWN):
            due_at = due_at if now < due_at else now + HEAD_START
            store.save(connection, tournament, due_at)
            return Changed(tournament, due_at)
        if not tournament.is_shown:
            after = tournament.ended(Stage.CUT_SHORT, now)
        elif tournament.stage is Stage.PAUSE or self._is_spoiled(connection, tournament):
            after = self._dealt(connection, tournament, now)
        else:
            after = self._closed(connection, tournament, now)
        return self._advance(connection, tournament, after, now)

    def shown(
        self, connection: Connection, shown: Tournament, message_id: int | None, now: datetime
    ) -> Changed:
        """Record that the channel has been told of a step."""
        before = self.locked(connection, shown.id)
        if before.step != shown.step or before.is_shown:
            return Changed(before, before.due_at)
        tournament = before.shown(message_id, now)
        store.save(connection, tournament, tournament.due_at)
        outbox.drop(connection, outbox.key_of(NEWS, shown.id, shown.place))
        return Changed(tournament, tournament.due_at)

    def redraw(self, connection: Connection, tournament: Tournament, now: datetime) -> Changed:
        """Have its message edited soon, together with what others change meanwhile."""
        edit = Item(NEWS, tournament.id, tournament.place, now + CROWD_EDITS_APART)
        return Changed(tournament, queued=outbox.put(connection, now, edit))

    def locked(self, connection: Connection, tournament_id: int) -> Tournament:
        lock(connection, tournament_id)
        return self.store.get(connection, tournament_id)

    def _from_the_lobby(self, connection: Connection, lobby: Tournament, now: datetime) -> Changed:
        enough = store.count(connection, lobby.id) >= 2
        if not lobby.timed or now > lobby.closes_at + LOBBY:
            stage = Stage.MISSED if lobby.timed and enough else Stage.LAPSED
            return self._advance(connection, lobby, lobby.ended(stage, now), now)
        if lobby.summoned and not self._was_down(lobby, lobby.closes_at - SUMMONS):
            after = (
                self._dealt(connection, lobby, now) if enough else lobby.ended(Stage.LAPSED, now)
            )
            return self._advance(connection, lobby, after, now)
        # Its players get their whole minute, even after an outage.
        late = now > lobby.closes_at - SUMMONS + RECOVERY
        after = replace(lobby, summoned=True, closes_at=now + SUMMONS if late else lobby.closes_at)
        changed = self._advance(connection, lobby, after, now, redraw=late)
        call = outbox.put(connection, now, *[Item(CALL, lobby.id, lobby.place, now)] * enough)
        return changed._replace(queued=changed.queued + call)

    def _was_down(self, tournament: Tournament, since: datetime) -> bool:
        """Return whether the bot has come back from an outage after this moment."""
        return self.outages.excused_in(0, tournament.server_id)(None, since + RECOVERY)

    def _is_spoiled(self, connection: Connection, tournament: Tournament) -> bool:
        waiting = store.waited_for(connection, tournament.id)
        excused = self.outages.excused_in(tournament.id, tournament.server_id)
        failed = any(excused(player_id, tournament.closes_at) for player_id in waiting)
        return bool(waiting) and (
            self._was_down(tournament, tournament.since)
            or (failed and tournament.redeals < MOST_REDEALS)
        )

    def _dealt(self, connection: Connection, tournament: Tournament, now: datetime) -> Tournament:
        store.clear_words(connection, tournament.id)
        random = Random(self.random.getrandbits(128))
        return tournament.dealt(self.store.lexicons(tournament.language), random, now)

    def _closed(self, connection: Connection, tournament: Tournament, now: datetime) -> Tournament:
        assert tournament.rack
        before = store.entrants_of(connection, tournament.id)
        marked = standings.marks(before, tournament.rack, tournament.since, tournament.clock)
        after = standings.after_rack(before, marked, tournament.clock)
        store.save_entrants(connection, tournament.id, after)
        store.save_words(connection, tournament, marked)
        return tournament.closed(len(marked), now)

    def _thinned(
        self,
        connection: Connection,
        before: Tournament,
        now: datetime,
        say_at: datetime,
        redraw: bool = False,
    ) -> Changed:
        """Go on with a player fewer. A host who has gone hands over to whoever joined next."""
        staying = [e for e in store.entrants_of(connection, before.id) if not e.dropped]
        ids, after = [each.player_id for each in staying], before
        if before.host_id and before.host_id not in ids:
            after = replace(after, host_id=next(iter(ids), None))
        has_words = store.count(connection, before.id, entrants.c.word.is_not(None))
        if after.stage is Stage.RACK and has_words and store.all_are_in(connection, after.id):
            after = self._closed(connection, after, now)
        if after.is_open and not staying and not (after.weekly and after.stage is Stage.LOBBY):
            after = after.ended(Stage.CUT_SHORT, now)
        return self._advance(connection, before, after, say_at, redraw)

    def _advance(
        self,
        connection: Connection,
        before: Tournament | None,
        after: Tournament,
        say_at: datetime,
        redraw: bool = False,
        ender_id: int | None = None,
    ) -> Changed:
        if not after.is_open:
            after = self._recorded(connection, after, ender_id)
        store.save(connection, after, after.due_at)
        if before and before.step == after.step and not redraw:
            return Changed(after, after.due_at)
        news = Item(NEWS, after.id, after.place, say_at)
        return Changed(after, after.due_at, outbox.put(connection, after.since, news))

    def _recorded(
        self, connection: Connection, ended: Tournament, ender_id: int | None
    ) -> Tournament:
        """Return an ended tournament as it is kept, with any season points paid.

        Nobody gains by ending it late: a loser wipes no points, and a leader banks none.
        """
        lock(connection, ended.server_id)
        server, now = servers.get(connection, ended.server_id), ended.since
        places = {
            Person(each.player_id, each.name): each.place
            for each in store.entrants_of(connection, ended.id)
            if each.place
        }
        if ended.stage in (Stage.FINISHED, Stage.CUT_SHORT) and len(places) < 2:
            ended = replace(ended, stage=Stage.CALLED_OFF)
        stands = ended.stage is Stage.FINISHED or (
            ended.stage is Stage.CUT_SHORT and ender_id is not None and ended.is_half_played
        )
        counts = stands and self.boards_allowed and server.boards
        if counts:
            due = seasons.for_tournament(places, server, now)
            earned = [each for each in due if each.player.id != ender_id]
            seasons.award(connection, server, ended.id, earned, now)
        return replace(ended, board_set_id=server.board_set_id, counted=counts)
