"""Opening each server's weekly tournament, once, and reminding those who asked."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.features.declaration import Services
from bot.features.tournaments import store
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.tournament import Phase, Tournament
from bot.features.tournaments.views import public
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.delivery import Delivery, Topic, posting_topic
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Reply
from bot.play import pings
from bot.play.match import Match
from bot.play.moderation import open_in_server
from bot.play.runtime import DEADLINES, one_per_channel
from bot.play.tables import matches
from bot.servers import store as servers
from bot.servers.events import ServerEvent, new_id
from bot.servers.server import NOTICE, Server

LATEST = timedelta(minutes=30)
"""How long past its time the weekly tournament still opens after an outage."""
LONGEST_WAIT = timedelta(hours=12)
"""How long the weekly tournament waits for a member's to end. No tournament lasts this long."""
LEAST_NOTICE = timedelta(minutes=5)
"""How long people get to join a weekly tournament that opens late."""

_REMINDER, _DELAY = "weekly reminder", "weekly delay"
_RETRY = timedelta(minutes=1)


def require_not_due(connection: Connection, place: Place, starts_at: datetime) -> None:
    """Refuse a member's tournament in a channel that the weekly one is due to take before it."""
    c = servers.table.c
    here = select(c.weekly_due_at).filter_by(id=place.server_id, weekly_channel_id=place.channel_id)
    if due_at := connection.scalar(here.where(c.weekly_due_at <= starts_at + _RETRY)):
        raise mistakes.WeeklyComesFirst(due_at)


@dataclass(frozen=True)
class WeeklyTournament:
    """The event that opens the weekly tournament's lobby, and the messages that go with that."""

    services: Services

    @property
    def event(self) -> ServerEvent:
        return ServerEvent(servers.table.c.weekly_due_at, self._open, (outbox.JOB, DEADLINES))

    @property
    def topics(self) -> tuple[Topic, ...]:
        return Topic(_REMINDER, self._remind), posting_topic(_DELAY, self.services.database, _delay)

    def _open(
        self, connection: Connection, server: Server, row: Row[Any], now: datetime
    ) -> dict[str, object]:
        assert server.weekly
        (weekday, at, channel_id), runtime = server.weekly, self.services.runtime
        was_down = now - row.weekly_due_at > NOTICE + LATEST
        starts_at = server.next_at(at, now - (LATEST if was_down else LONGEST_WAIT), weekday)
        # A change of time zone can bring the same evening round again.
        if server.today(starts_at) == row.weekly_held_on:
            starts_at = server.next_at(at, starts_at, weekday)
        if now < starts_at - NOTICE:
            return {"weekly_due_at": starts_at - NOTICE}
        retry: dict[str, object] = {"weekly_due_at": now + _RETRY}
        held: dict[str, object] = {
            "weekly_held_on": server.today(starts_at),
            "weekly_due_at": server.next_notice(starts_at),
        }
        if self.services.access.is_off(Tournament.name, server.id):
            return {"weekly_due_at": held["weekly_due_at"]}
        open_here = matches.c.id.in_(open_in_server(connection, server.id))
        for match in runtime.store.where(connection, open_here, rules=Tournament):
            game: Tournament = match.game
            if game.weekly:  # It was opened under an earlier setting, and is this week's if played.
                return held if game.has_begun else retry
            set_for_later = (
                game.timed and not game.has_begun and game.closes_at > starts_at + LATEST
            )
            if set_for_later and match.place.channel_id == channel_id:
                runtime.changes.amend(
                    connection, match.id, lambda game: game.stopped(Phase.CALLED_OFF), now
                )
        place = Place(channel_id, server.id)
        new = self._lobby(server, place, starts_at if now < starts_at else now + LEAST_NOTICE, now)
        opened = runtime.changes.open(connection, new, one_per_channel(Tournament, place), now, now)
        if opened.match.id == new.id:
            outbox.put(connection, now, *opened.send_later, Item(_REMINDER, new.id, place, now))
            return held
        if row.weekly_due_at <= starts_at - NOTICE:  # The first attempt.
            outbox.put(connection, now, Item(_DELAY, opened.match.id, place, now))
        return retry

    def _lobby(
        self, server: Server, place: Place, starts_at: datetime, now: datetime
    ) -> Match[Tournament]:
        tournament = Tournament(
            seats=(),
            closes_at=starts_at,
            lexicon=self.services.server_words.lexicon(server.id, server.language),
            seed=f"{self.services.random.getrandbits(128):x}",
            timed=True,
            weekly=True,
            server_has_weekly=True,
        )
        return Match(new_id(now), place, server.language, tournament)

    async def _remind(self, delivery: Delivery) -> Outcome:
        database, item = self.services.database, delivery.item
        match = await database.read(self.services.runtime.store.find, item.subject_id)
        if match is None or match.game.phase is not Phase.LOBBY:
            return Outcome.SENT
        if match.message_id is None:  # The reminder points up at the lobby, so it has to wait.
            return Outcome.FAILED
        player_ids = await database.read(store.REMINDERS.to_remind, item.place.server_id or 0)
        reminder = public.weekly_reminder(language(match.language), match.game)
        return await pings.call(database, delivery, replace(reminder, pings=player_ids), item.key)


def _delay(connection: Connection, item: Item) -> Reply:
    return public.weekly_waits(
        language(servers.get(connection, item.place.server_id or 0).language)
    )
