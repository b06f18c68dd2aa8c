"""Keeping a channel in step with its tournament: a post for each stage, and an edit to end one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from sqlalchemy import Connection

from bot.database.jobs import DueRows
from bot.database.transactions import Database
from bot.features.tournaments import store
from bot.features.tournaments.changes import CALL, NEWS, Changed, Changes
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.tournament import Stage, Tournament
from bot.features.tournaments.store import Scene
from bot.features.tournaments.tables import tournaments
from bot.features.tournaments.views import public
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.language.catalogue import language
from bot.matches import pings
from bot.matches.minding import Minder
from bot.messaging import outbox
from bot.messaging.gateway import Gateway, reply_key
from bot.messaging.outbox import Item, Outbox, Topic
from bot.messaging.reply import Outcome, Receipt
from bot.messaging.request import Request
from bot.servers import bars

CALLED_AT_ONCE = 80
"""So many mentions fit in a message."""

_CLOCKS = "tournament clocks"


@dataclass(frozen=True)
class Announcer:
    database: Database
    gateway: Gateway
    timetable: Timetable
    outbox: Outbox
    metrics: HourlyMetrics
    minder: Minder
    changes: Changes

    @property
    def job(self) -> DueRows:
        c = tournaments.c
        return DueRows(_CLOCKS, self._enforce, c.id, c.due_at, c.server_id, needs_hearing=True)

    @property
    def topics(self) -> tuple[Topic, Topic]:
        return Topic(NEWS, self._send_news), Topic(CALL, self._summon)

    def follow(self, changed: Changed) -> None:
        """Take note of a committed change."""
        if changed.due_at:
            self.timetable.wake(_CLOCKS, changed.due_at)
        if changed.queued:
            outbox.expect(self.timetable, changed.queued)
            if not changed.tournament.is_shown:  # A new stage, in which nobody has been failed.
                self.minder.outages.ended(changed.tournament.id)
            if changed.tournament.stage is Stage.FINISHED:
                self.metrics.game_ended()

    def follow_after(self, request: Request, changed: Changed) -> None:
        """The same, and send the news once the request has had its reply."""

        async def send(item: Item, _: Receipt) -> None:
            await self.outbox.send(item, self.topics[0])

        self.follow(changed)
        for item in changed.queued:
            request.afterwards(partial(send, item))

    async def shown(self, tournament: Tournament, message_id: int | None) -> Tournament:
        now = self.timetable.now()
        changed = await self.database.write(self.changes.shown, tournament, message_id, now)
        self.follow(changed)
        return changed.tournament

    async def _enforce(self, tournament_id: int, now: datetime) -> None:
        with suppress(mistakes.Over):
            async with self.minder.in_turn(tournament_id):
                self.follow(await self.database.write(self.changes.enforce, tournament_id, now))

    async def _send_news(self, item: Item, _: Receipt | None) -> bool:
        try:
            scene = await self.database.read(self.changes.store.scene, item.subject)
            return await self._bring_up_to_date(scene) is not Outcome.FAILED
        except mistakes.Over:
            return True  # It has been erased.

    async def _bring_up_to_date(self, scene: Scene) -> Outcome:
        tournament, say = scene.tournament, language(scene.tournament.language)
        place, old_id = tournament.place, tournament.message_id
        never_began = not (tournament.number or tournament.is_open)  # It ends quietly.
        if tournament.is_shown or never_began:
            return await self._redraw(scene)
        sent = await self._post(scene)
        if sent.outcome is Outcome.FAILED:
            return sent.outcome
        if sent.outcome is Outcome.REFUSED and tournament.is_open:
            stop = self.changes.stop, tournament.id, Stage.CUT_SHORT, self.timetable.now()
            self.follow(await self.database.write(*stop))
            return sent.outcome
        shown = await self.shown(tournament, sent.message_id)
        if shown.step == tournament.step and shown.closes_at != tournament.closes_at:
            await self._redraw(scene._replace(tournament=shown))
        if old_id:  # Last, and not retried: it only tidies, and old buttons do no harm.
            closed = public.closed(say, scene, lobby=tournament.shown_step == 0)
            await self.gateway.edit(place, old_id, closed)
        return Outcome.SENT

    async def _redraw(self, scene: Scene) -> Outcome:
        tournament = scene.tournament
        if tournament.message_id is None:
            return Outcome.SENT
        reply = public.current(language(tournament.language), scene)
        return (await self.gateway.edit(tournament.place, tournament.message_id, reply)).outcome

    async def _post(self, scene: Scene) -> Receipt:
        tournament = scene.tournament
        # The first message is the reply to its command, should that have been lost.
        key = (
            f"{NEWS} {tournament.id} {tournament.step}"
            if tournament.step
            else reply_key(tournament.id)
        )
        reply = replace(public.current(language(tournament.language), scene), confirms=True)
        sent = await self.gateway.post(tournament.place, reply, key)
        if sent.outcome is Outcome.SENT and tournament.weekly and not tournament.step:
            waiting = await self.database.read(_to_remind, tournament.server_id)
            if await self._call(tournament, waiting, "notice") is Outcome.FAILED:
                return Receipt(Outcome.FAILED)
        return sent

    async def _summon(self, item: Item, _: Receipt | None) -> bool:
        tournament = await self.database.read(self.changes.store.find, item.subject)
        if tournament is None or tournament.stage is not Stage.LOBBY:
            return True
        entered = await self.database.read(store.entrants_of, tournament.id)
        player_ids = [each.player_id for each in entered]
        return await self._call(tournament, player_ids, "summons") is not Outcome.FAILED

    async def _call(
        self, tournament: Tournament, player_ids: Sequence[int], occasion: str
    ) -> Outcome:
        willing = await self.database.read(pings.willing, player_ids)
        for start in range(0, len(willing), CALLED_AT_ONCE):
            called = willing[start : start + CALLED_AT_ONCE]
            reply = public.call(language(tournament.language), tournament, called)
            key = f"{occasion} {tournament.id} {start}"
            outcome = (await self.gateway.post(tournament.place, reply, key)).outcome
            if outcome is not Outcome.SENT:
                return outcome
        return Outcome.SENT


def _to_remind(connection: Connection, server_id: int) -> list[int]:
    barred = set(connection.scalars(bars.ids_in(server_id)))
    return [each for each in store.reminded(connection, server_id) if each not in barred]
