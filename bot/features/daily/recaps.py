"""The daily recap: queued when it falls due, and worded when it is sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.database.transactions import Database
from bot.features.daily import store
from bot.features.daily.board import BOARD
from bot.features.daily.rules.attempt import Attempt
from bot.features.daily.rules.puzzle import twist_on
from bot.features.daily.views import recap as views
from bot.features.declaration import RecapLine
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.delivery import Delivery, Topic
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.messaging.reply import Outcome, Reply
from bot.play import pings
from bot.play.days import closes_at, last_closed, number_at
from bot.servers import store as servers
from bot.servers.access import Access
from bot.servers.events import ServerEvent
from bot.servers.server import Server
from bot.standings.day_boards import Day
from bot.standings.streaks import streak_of
from scoring.words.lexicon import Lexicons

MOST_UNPLAYED = 3
"""After this many recaps of days on which nobody in the server played, the bot goes quiet."""

_TOPIC = "recap"


@dataclass(frozen=True)
class Recaps:
    database: Database
    lexicons: Lexicons
    other_games: Sequence[RecapLine]
    access: Access

    @property
    def topic(self) -> Topic:
        return Topic(_TOPIC, self._send)

    @property
    def event(self) -> ServerEvent:
        return ServerEvent(servers.table.c.recap_due_at, self._queue)

    async def _send(self, delivery: Delivery) -> Outcome:
        for at, reply in enumerate(await self.database.read(self._worded, delivery.item)):
            key = f"{delivery.item.key} {at}" if at else delivery.item.key
            if (outcome := (await delivery.post(reply, key)).outcome) is not Outcome.SENT:
                return outcome
        return Outcome.SENT

    def _worded(self, connection: Connection, item: Item) -> list[Reply]:
        server, number = servers.get(connection, item.place.server_id or 0), item.subject_id
        if server.recap_channel_id is None:
            return []
        say = language(server.language)
        ranking = replace(BOARD.ranking(server, Day(number, say.code)), page_size=views.MOST_NAMED)
        unplayed = select(servers.table.c.recaps_unplayed).filter_by(id=server.id)
        recap = views.Recap(
            number,
            store.find_puzzle(connection, number, self.lexicons(say.code)),
            ranking.page(connection, 1, None).lines if server.boards else [],
            ranking.size(connection),
            self._other_lines(connection, server, number) if server.boards else [],
            streak_of(BOARD.days_played(connection, server), number + 1).current,
            twist_on(number + 1),
            going_quiet=connection.scalar(unplayed) == MOST_UNPLAYED,
        )
        reminded = pings.willing(connection, store.REMINDERS.to_remind(connection, server.id))
        return views.messages(say, recap, reminded)

    def _other_lines(self, connection: Connection, server: Server, number: int) -> list[str]:
        return [line for each in self.other_games if (line := each(connection, server, number))]

    def _queue(
        self, connection: Connection, server: Server, row: Row[Any], now: datetime
    ) -> dict[str, object]:
        assert server.recap_channel_id
        number, closing = last_closed(now), closes_at(number_at(now) - 1)
        if now < closing:  # Yesterday's puzzle still ranks words, and the recap would spoil it.
            return {"recap_due_at": closing}
        changes = {"recap_due_at": server.next_recap(now), "recap_number": number}
        if self.access.is_off(Attempt.name, server.id):
            return changes
        if row.recap_number == number:  # The time has been changed, and has come round again.
            return changes
        was_played = number in BOARD.days_played(connection, server) or self._other_lines(
            connection, server, number
        )
        unplayed = 0 if was_played else row.recaps_unplayed + 1
        if unplayed <= MOST_UNPLAYED:
            place = Place(server.recap_channel_id, server.id)
            outbox.put(connection, now, Item(_TOPIC, number, place, now))
        return changes | {"recaps_unplayed": unplayed}
