"""Naming the week's winner, crowning the month's champion, and passing on the role.

Each server is checked every morning, at the time of the daily's recap.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.database.dialects import put
from bot.database.personal_data import erase
from bot.database.transactions import Database
from bot.features.seasons import store, views
from bot.features.seasons.store import GIVE, TAKE, holders
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.delivery import Delivery, Topic, posting_topic
from bot.messaging.gateway import Gateway, RoleFault, RoleProblem
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Reply
from bot.servers import store as servers
from bot.servers.events import ServerEvent
from bot.servers.server import Server, month_before
from bot.standings.boards import by_week

_WEEK, _MONTH = "week's winner", "month's champion"

_Wording = Callable[[Connection, Server, date], Reply | None]


@dataclass(frozen=True)
class Honours:
    """The morning event that queues a server's honours, and the outbox topics that send them."""

    database: Database
    gateway: Gateway

    @property
    def event(self) -> ServerEvent:
        return ServerEvent(servers.table.c.honours_due_at, self._queue)

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (
            posting_topic(_WEEK, self.database, partial(_if_wanted, _weeks_winner)),
            posting_topic(_MONTH, self.database, partial(_if_wanted, self._crowning)),
            Topic(GIVE, self._give),
            Topic(TAKE, self._take),
        )

    def _queue(
        self, connection: Connection, server: Server, row: Row[Any], now: datetime
    ) -> dict[str, object]:
        day, fault = server.last_recap_day(now), self._role_fault(server)
        # A role that has gained powers is taken back, even from a champion who wins again.
        too_powerful = fault is not None and fault.problem is RoleProblem.POWERFUL
        passing = replace(server, role_id=None) if too_powerful else server
        items = _passing_the_role(connection, passing, server.month(day), now)
        again = server.next_recap(now) if server.recap_channel_id or server.role_id else None
        changes: dict[str, object] = {"honours_due_at": again}
        for topic, column, period in (
            (_WEEK, "honoured_week", server.monday(day) - timedelta(weeks=1)),
            (_MONTH, "honoured_month", month_before(server.month(day))),
        ):
            if server.recap_channel_id and period > (getattr(row, column) or date.min):
                changes[column] = period
                place = Place(server.recap_channel_id, server.id)
                items.append(Item(topic, period.toordinal(), place, now))
        outbox.put(connection, now, *items)
        return changes

    def _crowning(self, connection: Connection, server: Server, month: date) -> Reply | None:
        if (crown := store.crown_of(connection, server, month)) is None:
            return None
        leaders = store.ranking(server, month).page(connection, 1, None).lines
        say, fault = language(server.language), self._role_fault(server)
        return views.crowning(say, crown, leaders, server.role_id, fault)

    def _role_fault(self, server: Server) -> RoleFault | None:
        return self.gateway.role_fault(server.id, server.role_id) if server.role_id else None

    async def _give(self, delivery: Delivery) -> Outcome:
        server_id, player_id = delivery.item.place.server_id or 0, delivery.item.subject_id
        role_id = await self.database.read(store.role_held, server_id, player_id)
        outcome = Outcome.REFUSED
        if role_id and self.gateway.role_fault(server_id, role_id) is None:
            outcome = await delivery.set_role(player_id, role_id, held=True)
        if outcome is Outcome.REFUSED:  # Giving the role is tried again tomorrow.
            await self.database.write(erase, holders, server_id=server_id, player_id=player_id)
        return outcome

    async def _take(self, delivery: Delivery) -> Outcome:
        player_id, (role_id, server_id, *_) = delivery.item.subject_id, delivery.item.place
        if await self.database.read(store.role_held, server_id or 0, player_id) == role_id:
            return Outcome.SENT
        return await delivery.set_role(player_id, role_id, held=False)


def _if_wanted(wording: _Wording, connection: Connection, item: Item) -> Reply | None:
    server = servers.get(connection, item.place.server_id or 0)
    wanted = server.recap_channel_id and server.boards
    return wording(connection, server, date.fromordinal(item.subject_id)) if wanted else None


def _weeks_winner(connection: Connection, server: Server, monday: date) -> Reply | None:
    ranking = by_week(server, monday)
    winners = [each for each in ranking.page(connection, 1, None).lines if each.place == 1]
    if not winners or not winners[0].points:
        return None
    return views.weeks_winner(language(server.language), winners, ranking.sharing_first(connection))


def _passing_the_role(
    connection: Connection, server: Server, this_month: date, now: datetime
) -> list[Item]:
    latest = store.crowns(connection, server, this_month)[:1] if server.boards else []
    wanted = {
        (champion.id, server.role_id)
        for crown in latest
        for champion in crown.champions
        if champion.id > 0 and server.role_id
    }
    here = select(*holders.c["player_id", "role_id"]).filter_by(server_id=server.id)
    held = {(row.player_id, row.role_id) for row in connection.execute(here)}
    for player_id, _ in held - wanted:
        erase(connection, holders, server_id=server.id, player_id=player_id)
    rows = [
        {"server_id": server.id, "player_id": id, "role_id": role} for id, role in wanted - held
    ]
    put(connection, holders, rows)
    return [
        store.role_change(topic, server.id, player_id, role_id, now)
        for topic, pairs in ((TAKE, held - wanted), (GIVE, wanted - held))
        for player_id, role_id in pairs
    ]
