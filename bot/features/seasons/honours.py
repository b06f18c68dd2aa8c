"""Naming the week's winner, crowning the month's champion, and passing on the role.

Each server is looked at every morning, at the recap's time.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

from sqlalchemy import Connection, select, update

from bot.database.dialects import lock, put
from bot.database.jobs import DueRows
from bot.database.personal_data import erase
from bot.database.transactions import Database
from bot.features.seasons import store, views
from bot.features.seasons.store import GIVE, TAKE, holders
from bot.hosting.timetable import Timetable
from bot.language.catalogue import language
from bot.matches.boards import by_week
from bot.messaging import outbox
from bot.messaging.gateway import Gateway, RoleProblem
from bot.messaging.outbox import Item, Topic
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.servers import store as servers
from bot.servers.server import Server, month_before

_JOB, _WEEK, _MONTH = "honours", "week's winner", "month's champion"

_Wording = Callable[[Connection, Server, date], Reply | None]


@dataclass(frozen=True)
class Honours:
    database: Database
    gateway: Gateway
    timetable: Timetable

    @property
    def job(self) -> DueRows:
        c = servers.table.c
        return DueRows(_JOB, self._queue, c.id, c.honours_due_at, c.id, (c.left_at.is_(None),))

    @property
    def topics(self) -> tuple[Topic, ...]:
        return (
            Topic(_WEEK, partial(self._post, _weeks_winner)),
            Topic(_MONTH, partial(self._post, self._crowning)),
            Topic(GIVE, self._give),
            Topic(TAKE, self._take),
        )

    async def _queue(self, server_id: int, now: datetime) -> None:
        role_id = (await self.database.read(servers.get, server_id)).role_id
        fault = self.gateway.role_fault(server_id, role_id) if role_id else None
        role_is_safe = fault is None or fault.problem is not RoleProblem.POWERFUL
        if queued := await self.database.write(_queue, server_id, role_is_safe, now):
            outbox.expect(self.timetable, queued)
        self.timetable.wake(_JOB)

    async def _post(self, wording: _Wording, item: Item, _: Receipt | None) -> bool:
        def worded(connection: Connection) -> Reply | None:
            server = servers.get(connection, item.place.server_id or 0)
            wanted = server.recap_channel_id and server.boards
            return wording(connection, server, date.fromordinal(item.subject)) if wanted else None

        if (reply := await self.database.read(worded)) is None:
            return True
        return (await self.gateway.post(item.place, reply, item.key)).outcome is not Outcome.FAILED

    def _crowning(self, connection: Connection, server: Server, month: date) -> Reply | None:
        if (crown := store.crown_of(connection, server, month)) is None:
            return None
        leaders = store.ranking(server, month).page(connection, 1, None).lines
        fault = self.gateway.role_fault(server.id, server.role_id) if server.role_id else None
        return views.crowning(language(server.language), crown, leaders, server.role_id, fault)

    async def _give(self, item: Item, _: Receipt | None) -> bool:
        server_id, player_id = item.place.server_id or 0, item.subject
        role_id = await self.database.read(store.role_held, server_id, player_id)
        if role_id is None:
            return True
        outcome = Outcome.REFUSED
        if self.gateway.role_fault(server_id, role_id) is None:
            outcome = await self.gateway.set_role(server_id, player_id, role_id, held=True)
        if outcome is Outcome.REFUSED:  # They don't hold it, so it is tried again tomorrow.
            await self.database.write(erase, holders, server_id=server_id, player_id=player_id)
        return outcome is not Outcome.FAILED

    async def _take(self, item: Item, _: Receipt | None) -> bool:
        server_id, player_id, role_id = (
            item.place.server_id or 0,
            item.subject,
            item.place.channel_id,
        )
        if await self.database.read(store.role_held, server_id, player_id) == role_id:
            return True
        outcome = await self.gateway.set_role(server_id, player_id, role_id, held=False)
        return outcome is not Outcome.FAILED


def _weeks_winner(connection: Connection, server: Server, monday: date) -> Reply | None:
    ranking = by_week(server, monday)
    winners = [each for each in ranking.page(connection, 1, None).lines if each.place == 1]
    if not winners or not winners[0].points:
        return None
    return views.weeks_winner(language(server.language), winners, ranking.sharing_first(connection))


def _queue(
    connection: Connection, server_id: int, role_is_safe: bool, now: datetime
) -> tuple[Item, ...]:
    """Queue what is owed and set the time of the next look, unless another copy already has."""
    lock(connection, server_id)
    table, server = servers.table, servers.get(connection, server_id)
    due = select(table).filter_by(id=server_id).where(table.c.honours_due_at <= now)
    if (last := connection.execute(due).first()) is None:
        return ()
    morning = server.last_morning(now)
    week, month = server.monday(morning) - timedelta(weeks=1), month_before(server.month(morning))
    # A role that has gained powers is taken back, even from a champion who wins again.
    passing = server if role_is_safe else replace(server, role_id=None)
    items = _passing_the_role(connection, passing, server.month(morning), now)
    again = server.next_recap(now) if server.recap_channel_id or server.role_id else None
    changes: dict[str, date | None] = {"honours_due_at": again}
    for topic, column, period in (
        (_WEEK, "honoured_week", week),
        (_MONTH, "honoured_month", month),
    ):
        if server.recap_channel_id and period > (getattr(last, column) or date.min):
            changes[column] = period
            place = Place(server.recap_channel_id, server_id)
            items.append(Item(topic, period.toordinal(), place, now))
    connection.execute(update(table).filter_by(id=server_id).values(changes))
    return outbox.put(connection, now, *items)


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
