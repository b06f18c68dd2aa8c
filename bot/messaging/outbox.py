"""What must be said, stored with the change that caused it and kept until it has been sent.

A row names a subject, not a text. The message is worded when it is sent, so it is always current
and holds nothing that `forget` would have to find.
"""

import secrets
from collections.abc import Iterable
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Table,
    Text,
    bindparam,
    case,
    delete,
    select,
    update,
)

from bot.database.columns import Moment, metadata
from bot.database.dialects import insert_into
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner
from bot.hosting.timetable import AT_ONCE, Timetable
from bot.messaging.people import Place

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

JOB = "outbox"
HEAD_START = timedelta(seconds=10)
"""How long the process that queued an item has to send it, before any scheduler may try."""
LONGEST_RETRY = timedelta(minutes=10)

table = Table(
    "outbox",
    metadata,
    Column("key", Text, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("subject_id", BigInteger, nullable=False),
    Column("server_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("message_id", BigInteger),
    Column("needs_press", Boolean, nullable=False),  # The bot cannot post in the channel.
    Column("revision", BigInteger, nullable=False),  # New each time the item is queued.
    Column("queued_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Index("outbox_due", "due_at"),
)

DATA_OWNER = DataOwner(
    (table,),
    purge_some=lambda connection, id: delete_some(connection, table, table.c.server_id == id),
)

_BY_KEY = select(table).where(table.c.key == bindparam("key"))
_PUT_OFF = (
    update(table)
    .where(table.c.key == bindparam("item"), table.c.due_at <= bindparam("now"))
    .values(due_at=bindparam("retry_at"))
)
_DROP = delete(table).where(table.c.key == bindparam("key"))
_DELETE = _DROP.where(table.c.revision == bindparam("revision"))


class Item(NamedTuple):
    """A message or role change that is owed. Its topic builds the request when it is sent."""

    topic: str
    subject_id: int
    """What the item is about, such as a match's id. The topic knows what the id means."""
    place: Place
    due_at: datetime
    message_id: int | None = None
    """The message to edit, for a topic that has an item for each message."""
    revision: int = 0
    queued_at: datetime = AT_ONCE
    tried: bool = False
    """Whether an earlier attempt may have reached Discord."""

    @property
    def key(self) -> str:
        key = key_of(self.topic, self.subject_id, self.place)
        return f"{key} {self.message_id}" if self.message_id else key


def key_of(topic: str, subject_id: int, place: Place) -> str:
    return f"{topic} {place.server_id or 0} {subject_id}"


def put(connection: Connection, now: datetime, *items: Item) -> tuple[Item, ...]:
    """Queue items in the order to send them. For one that is queued, the earlier time stands."""
    items = tuple(item._replace(revision=secrets.randbits(63), queued_at=now) for item in items)
    rows = [
        {
            "key": item.key,
            "topic": item.topic,
            "subject_id": item.subject_id,
            "server_id": item.place.server_id,
            "channel_id": item.place.channel_id,
            "message_id": item.message_id,
            "needs_press": not item.place.can_post,
            "revision": item.revision,
            "queued_at": now,
            # Of the items that are due, the scheduler takes the latest first.
            "due_at": item.due_at - order * timedelta.resolution
            if item.place.can_post
            else AT_ONCE,
        }
        for order, item in enumerate(items)
    ]
    if rows:
        connection.execute(_upsert(connection.dialect.name), rows)
    return items


def holds(connection: Connection, key: str) -> bool:
    return connection.execute(_BY_KEY, {"key": key}).first() is not None


def queued_at(connection: Connection, key: str) -> datetime | None:
    row = connection.execute(_BY_KEY, {"key": key}).first()
    return row.queued_at if row else None


def drop(connection: Connection, key: str) -> bool:
    """Strike off an item, and return whether it was waiting."""
    return bool(connection.execute(_DROP, {"key": key}).rowcount)


def expect(timetable: Timetable, items: Iterable[Item]) -> None:
    """After a commit, have the scheduler look when these items fall due.

    It looks soon in any case: another copy may have queued the same, and not live to send it.
    """
    for due_at in (timetable.now() + HEAD_START, *(item.due_at for item in items)):
        timetable.wake(JOB, due_at)


def claim(connection: Connection, key: str, now: datetime) -> Item | None:
    """Return a due item, and put off its next attempt. Attempts grow further apart."""
    row = connection.execute(_BY_KEY, {"key": key}).first()
    if row is None:
        return None
    retry_at = now + min(LONGEST_RETRY, max(HEAD_START, (now - row.queued_at) / 2))
    if not connection.execute(_PUT_OFF, {"item": key, "now": now, "retry_at": retry_at}).rowcount:
        return None
    place = Place(row.channel_id, row.server_id, can_post=not row.needs_press)
    # An item is due later than it was queued only after a claim, or another sender's head start.
    tried = row.due_at > row.queued_at
    return Item(
        row.topic,
        row.subject_id,
        place,
        retry_at,
        row.message_id,
        row.revision,
        row.queued_at,
        tried,
    )


def finish(connection: Connection, item: Item) -> bool:
    """Strike off an item, unless it has been queued afresh or dropped. Return whether it was."""
    return bool(connection.execute(_DELETE, {"key": item.key, "revision": item.revision}).rowcount)


@cache
def _upsert(dialect: str) -> "Insert":
    insert = insert_into(dialect, table)
    new, old = insert.excluded, table.c
    due_at = case((new.due_at < old.due_at, new.due_at), else_=old.due_at)
    return insert.on_conflict_do_update(
        index_elements=[old.key], set_={"revision": new.revision, "due_at": due_at}
    )
