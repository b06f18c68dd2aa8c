"""Queueing the bot's greeting, once for each server."""

from datetime import datetime

from sqlalchemy import Connection, update

from bot.database.dialects import insert_new
from bot.messaging import outbox
from bot.messaging.outbox import Item
from bot.messaging.people import Place
from bot.servers.store import table as servers

HELLO = "hello"


def queue_greeting(connection: Connection, place: Place, now: datetime) -> tuple[Item, ...]:
    """Queue the greeting, unless this server has had it."""
    connection.execute(insert_new(connection, servers), {"id": place.server_id})
    claim = update(servers).where(servers.c.id == place.server_id, ~servers.c.greeted)
    if not connection.execute(claim.values(greeted=True)).rowcount:
        return ()
    return outbox.put(connection, now, Item(HELLO, 0, place, now))
