"""The morning recap: queued when it falls due, and worded when it is sent."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select, update

from bot.database.dialects import lock
from bot.database.jobs import DueRows
from bot.database.transactions import Database
from bot.features.daily import board, store
from bot.features.daily.rules.puzzle import closes_at, last_closed, number_at
from bot.features.daily.views.recap import recap
from bot.hosting.timetable import Timetable
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.gateway import Gateway
from bot.messaging.outbox import Item, Topic
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Receipt, Reply
from bot.servers import store as servers
from scoring.words.lexicon import Lexicons

MOST_UNPLAYED = 3
"""After this many recaps of puzzles that nobody in the server played, it goes quiet."""

_NAME = "recap"


@dataclass(frozen=True)
class Recaps:
    database: Database
    gateway: Gateway
    timetable: Timetable
    lexicons: Lexicons

    @property
    def job(self) -> DueRows:
        c = servers.table.c
        return DueRows(_NAME, self._queue, c.id, c.recap_due_at, c.id, (c.left_at.is_(None),))

    @property
    def topic(self) -> Topic:
        return Topic(_NAME, self._send)

    async def _queue(self, server_id: int, now: datetime) -> None:
        queued = await self.database.write(_queue, server_id, now)
        outbox.expect(self.timetable, queued)
        self.timetable.wake(_NAME)

    async def _send(self, item: Item, _: Receipt | None) -> bool:
        reply = await self.database.read(self._recap, item)
        if reply is None:
            return True
        return (await self.gateway.post(item.place, reply, item.key)).outcome is not Outcome.FAILED

    def _recap(self, connection: Connection, item: Item) -> Reply | None:
        server, number = servers.get(connection, item.place.server_id or 0), item.subject
        if server.recap_channel_id is None:
            return None
        say = language(server.language)
        ranking = board.ranking(server, number, say.code)
        unplayed = select(servers.table.c.recaps_unplayed).filter_by(id=server.id)
        return recap(
            say,
            number,
            store.find_puzzle(connection, number, self.lexicons(say.code)),
            ranking.page(connection, 1, None).lines if server.boards else [],
            ranking.sharing_first(connection),
            board.streak(connection, server, number + 1),
            going_quiet=connection.scalar(unplayed) == MOST_UNPLAYED,
        )


def _queue(connection: Connection, server_id: int, now: datetime) -> tuple[Item, ...]:
    """Queue a server's recap and set the time of the next, unless another copy already has."""
    lock(connection, server_id)
    table, server, number = servers.table, servers.get(connection, server_id), last_closed(now)
    due = select(*table.c["recap_number", "recaps_unplayed"]).filter_by(id=server_id)
    last = connection.execute(due.where(table.c.recap_due_at <= now)).first()
    if last is None or server.recap_channel_id is None:
        return ()
    this_server = update(table).filter_by(id=server_id)
    closing = closes_at(number_at(now) - 1)
    if now < closing:  # Yesterday's puzzle still ranks words, and the recap would spoil it.
        connection.execute(this_server.values(recap_due_at=closing))
        return ()
    connection.execute(this_server.values(recap_due_at=server.next_recap(now), recap_number=number))
    if last.recap_number == number:  # The time zone has changed, and nine has come round again.
        return ()
    unplayed = 0 if board.was_played(connection, server, number) else last.recaps_unplayed + 1
    connection.execute(this_server.values(recaps_unplayed=unplayed))
    if unplayed > MOST_UNPLAYED:
        return ()
    place = Place(server.recap_channel_id, server_id)
    return outbox.put(connection, now, Item(_NAME, number, place, now))
