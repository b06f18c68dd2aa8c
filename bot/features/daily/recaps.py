"""The morning recap: queued when it falls due, and worded when it is sent."""

from datetime import datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.database.transactions import Database
from bot.features.daily import board, store
from bot.features.daily.rules.puzzle import closes_at, last_closed, number_at
from bot.features.daily.views.recap import recap
from bot.language.catalogue import language
from bot.messaging import outbox
from bot.messaging.delivery import Topic, posting_topic
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.messaging.reply import Reply
from bot.servers import store as servers
from bot.servers.events import ServerEvent
from bot.servers.server import Server
from scoring.words.lexicon import Lexicons

MOST_UNPLAYED = 3
"""After this many recaps of puzzles that nobody in the server played, the bot goes quiet."""

_TOPIC = "recap"


def topic(database: Database, lexicons: Lexicons) -> Topic:
    return posting_topic(_TOPIC, database, partial(_worded, lexicons))


def _worded(lexicons: Lexicons, connection: Connection, item: Item) -> Reply | None:
    server, number = servers.get(connection, item.place.server_id or 0), item.subject_id
    if server.recap_channel_id is None:
        return None
    say = language(server.language)
    ranking = board.ranking(server, number, say.code)
    unplayed = select(servers.table.c.recaps_unplayed).filter_by(id=server.id)
    return recap(
        say,
        number,
        store.find_puzzle(connection, number, lexicons(say.code)),
        ranking.page(connection, 1, None).lines if server.boards else [],
        ranking.sharing_first(connection),
        board.streak(connection, server, number + 1),
        going_quiet=connection.scalar(unplayed) == MOST_UNPLAYED,
    )


def _queue(
    connection: Connection, server: Server, row: Row[Any], now: datetime
) -> dict[str, object]:
    assert server.recap_channel_id
    number, closing = last_closed(now), closes_at(number_at(now) - 1)
    if now < closing:  # Yesterday's puzzle still ranks words, and the recap would spoil it.
        return {"recap_due_at": closing}
    changes: dict[str, object] = {"recap_due_at": server.next_recap(now), "recap_number": number}
    if row.recap_number == number:  # The time zone has changed, and nine has come round again.
        return changes
    unplayed = 0 if board.was_played(connection, server, number) else row.recaps_unplayed + 1
    if unplayed <= MOST_UNPLAYED:
        place = Place(server.recap_channel_id, server.id)
        outbox.put(connection, now, Item(_TOPIC, number, place, now))
    return changes | {"recaps_unplayed": unplayed}


EVENT = ServerEvent(servers.table.c.recap_due_at, _queue)
