"""What must be said, stored with the change that caused it and kept until it has been.

A row names a subject, not a text. The message is worded when it is sent, so it is always current
and holds nothing that `forget` would have to find.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakValueDictionary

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
from bot.database.jobs import DueRows
from bot.database.personal_data import DataOwner
from bot.database.transactions import Database
from bot.hosting.timetable import AT_ONCE, Timetable
from bot.messaging.people import Place
from bot.messaging.reply import Receipt

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

JOB = "outbox"
HEAD_START = timedelta(seconds=10)
"""How long whoever is sending an item has before anyone else may try."""
LONGEST_RETRY = timedelta(minutes=10)
A_SECOND = 25
"""Half of Discord's 50 requests a second, so that a backlog leaves room for replies."""

table = Table(
    "outbox",
    metadata,
    Column("key", Text, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("subject", BigInteger, nullable=False),
    Column("server_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("needs_press", Boolean, nullable=False),  # Only an interaction can carry it.
    Column("revision", BigInteger, nullable=False),  # Changes each time that it is queued.
    Column("queued_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Index("outbox_due", "due_at"),
)

DATA_OWNER = DataOwner(
    (table,),
    purge_some=lambda connection, id: delete_some(connection, table, table.c.server_id == id),
)

_BY_KEY = select(table).where(table.c.key == bindparam("key"))
_DELETE = delete(table).where(
    table.c.key == bindparam("key"), table.c.revision == bindparam("revision")
)


class Item(NamedTuple):
    topic: str
    subject: int
    """What it is about, such as a match's id. Its topic knows what that means."""
    place: Place
    due_at: datetime
    revision: int = 0

    @property
    def key(self) -> str:
        return key_of(self.topic, self.subject, self.place)


@dataclass(frozen=True)
class Topic:
    name: str
    send: Callable[[Item, Receipt | None], Awaitable[bool]]
    """Returns whether the matter is closed. It gets the receipt of the reply that it follows."""
    overwrites: bool = False
    """Whether it edits a message, so that the last one sent must be the newest."""


def key_of(topic: str, subject: int, place: Place) -> str:
    return f"{topic} {place.server_id or 0} {subject}"


def put(connection: Connection, now: datetime, *items: Item) -> tuple[Item, ...]:
    """Queue items and return them. For one that is queued already, the earlier time stands."""
    items = tuple(item._replace(revision=secrets.randbits(63)) for item in items)
    rows = [
        {
            "key": item.key,
            "topic": item.topic,
            "subject": item.subject,
            "server_id": item.place.server_id,
            "channel_id": item.place.channel_id,
            "needs_press": not item.place.can_post,
            "revision": item.revision,
            "queued_at": now,
            "due_at": item.due_at if item.place.can_post else AT_ONCE,
        }
        for item in items
    ]
    if rows:
        connection.execute(_upsert(connection.dialect.name), rows)
    return items


def holds(connection: Connection, key: str) -> bool:
    return connection.execute(_BY_KEY, {"key": key}).first() is not None


def has_waited(connection: Connection, keys: Iterable[str], since: datetime) -> bool:
    query = select(table.c.key).where(table.c.key.in_(keys), table.c.queued_at <= since)
    return connection.execute(query).first() is not None


def drop(connection: Connection, key: str) -> None:
    connection.execute(delete(table).where(table.c.key == key))


def expect(timetable: Timetable, items: Iterable[Item]) -> None:
    """After a commit, have the scheduler look when these items fall due.

    It looks soon in any case: another copy may have queued the same, and not live to send it.
    """
    for due_at in (timetable.now() + HEAD_START, *(item.due_at for item in items)):
        timetable.wake(JOB, due_at)


class Outbox:
    def __init__(self, database: Database, timetable: Timetable) -> None:
        self._database, self._timetable = database, timetable
        self._sending: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def job(self, topics: Iterable[Topic]) -> DueRows:
        """Return the job that sends whatever nobody else has."""
        by_name: Mapping[str, Topic] = {topic.name: topic for topic in topics}

        async def run(key: str, _: datetime) -> None:
            if item := await self._database.write(_claim, key, self._timetable.now()):
                self._timetable.wake(JOB, item.due_at)
                await self.send(item, by_name[item.topic])
            else:
                expect(self._timetable, ())

        c = table.c
        return DueRows(
            JOB,
            run,
            c.key,
            c.due_at,
            c.server_id,
            where=(~c.needs_press,),
            one_per=c.channel_id,
            at_once=100,
            seconds_apart=1 / A_SECOND,
        )

    async def send(
        self, item: Item, topic: Topic, receipt: Receipt | None = None, made: bool = False
    ) -> bool:
        """Make one attempt, and return whether it closed the matter.

        `made` says that a reply has made this edit, so that it need only be struck off.
        """
        # In turn, so that an edit which is being retried cannot land on top of a later one.
        turn = self._sending.setdefault(item.key, asyncio.Lock())
        behind = turn.locked()
        async with turn:
            if behind and not await self._database.read(holds, item.key):
                return True
            if (behind or not made) and not await topic.send(item, receipt):
                return False
            if await self._database.write(_finish, item, topic, self._timetable.now()):
                self._timetable.wake(JOB)
            return True

    async def send_on_press(self, key: str, topic: Topic, receipt: Receipt) -> None:
        """Send an item behind an interaction's answer, if it is still waiting for one."""
        now = self._timetable.now()
        # A follow-up has no nonce, so of two presses at once only the first to claim it may send.
        item = await self._database.write(_claim, key, now) if receipt.follow_up else None
        if item and not await self.send(item, topic, receipt):
            await self._database.write(put, now, item)


def _claim(connection: Connection, key: str, now: datetime) -> Item | None:
    """Return a due item, and put off its next attempt. Attempts grow further apart."""
    row = connection.execute(_BY_KEY, {"key": key}).first()
    if row is None:
        return None
    retry_at = now + min(LONGEST_RETRY, max(HEAD_START, (now - row.queued_at) / 2))
    claim = update(table).where(table.c.key == key, table.c.due_at <= now).values(due_at=retry_at)
    place = Place(row.channel_id, row.server_id, can_post=not row.needs_press)
    item = Item(row.topic, row.subject, place, retry_at, row.revision)
    return item if connection.execute(claim).rowcount else None


def _finish(connection: Connection, item: Item, topic: Topic, now: datetime) -> bool:
    """Strike off an item unless it has been queued afresh. Return whether it must be sent again."""
    struck = connection.execute(_DELETE, {"key": item.key, "revision": item.revision}).rowcount
    # Another copy has made a later edit meanwhile, and this one may have landed on top of it.
    overtaken = not struck and topic.overwrites and not holds(connection, item.key)
    if overtaken:
        put(connection, now, item._replace(due_at=now))
    return overtaken


@cache
def _upsert(dialect: str) -> "Insert":
    insert = insert_into(dialect, table)
    new, old = insert.excluded, table.c
    due_at = case((new.due_at < old.due_at, new.due_at), else_=old.due_at)
    return insert.on_conflict_do_update(
        index_elements=[old.key], set_={"revision": new.revision, "due_at": due_at}
    )
