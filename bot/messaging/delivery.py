"""Sending the outbox's items, at a pace that leaves Discord's rate limit room for replies."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from time import monotonic
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from bot.database.jobs import DueRows
from bot.database.transactions import Database
from bot.hosting.timetable import Timetable
from bot.messaging import outbox
from bot.messaging.gateway import Gateway
from bot.messaging.outbox import Item
from bot.messaging.reply import Outcome, Receipt, Reply

REQUESTS_A_SECOND = 25
"""Half of the 50 that Discord allows."""


class Pace:
    """Gives out turns, one for each request, in the order that they are asked for."""

    def __init__(self) -> None:
        self._free_at = 0.0

    async def wait(self) -> None:
        self._free_at = max(monotonic(), self._free_at) + 1 / REQUESTS_A_SECOND
        await asyncio.sleep(self._free_at - monotonic())


@dataclass
class Delivery:
    """One attempt to send an item. Every request after the first waits for its turn."""

    item: Item
    gateway: Gateway
    pace: Pace
    follow_up: Callable[[Reply], Awaitable[Receipt]] | None = None
    """Adds a message to the interaction that caused the item, if this attempt follows one."""
    is_struck_off: bool = False
    """Whether the topic has itself called `outbox.finish`, so that the sender need not."""
    _requests: int = 0

    async def post(self, reply: Reply, key: str) -> Receipt:
        """Post in the item's channel. Attempts with the same key show one message between them."""
        await self._wait_for(1 + self.item.tried)
        return await self.gateway.post(self.item.place, reply, key, self._tried_since)

    async def direct_message(self, person_id: int, reply: Reply, key: str) -> Receipt:
        await self._wait_for(2 + self.item.tried)
        return await self.gateway.whisper(person_id, reply, key, self._tried_since)

    async def edit(self, message_id: int, reply: Reply) -> Receipt:
        await self._wait_for(1)
        return await self.gateway.edit(self.item.place, message_id, reply)

    async def set_role(self, person_id: int, role_id: int, held: bool) -> Outcome:
        await self._wait_for(2)
        return await self.gateway.set_role(self.item.place.server_id or 0, person_id, role_id, held)

    @property
    def _tried_since(self) -> datetime | None:
        return self.item.queued_at if self.item.tried else None

    async def _wait_for(self, requests: int) -> None:
        for _ in range(requests):
            if self._requests:
                await self.pace.wait()
            self._requests += 1


@dataclass(frozen=True)
class Topic:
    """One kind of outbox item. An item is sent again later only if `send` returns `FAILED`."""

    name: str
    send: Callable[[Delivery], Awaitable[Outcome]]


def posting_topic(
    name: str, database: Database, wording: Callable[[Connection, Item], Reply | None]
) -> Topic:
    """Return a topic whose item is one message, or nothing if `wording` returns None."""

    async def send(delivery: Delivery) -> Outcome:
        reply = await database.read(wording, delivery.item)
        return (await delivery.post(reply, delivery.item.key)).outcome if reply else Outcome.SENT

    return Topic(name, send)


class OutboxSender:
    """Sends an item straight after the change that queued it, or later for the scheduler."""

    def __init__(self, database: Database, gateway: Gateway, timetable: Timetable) -> None:
        self._database, self._gateway, self._timetable = database, gateway, timetable
        self._pace = Pace()
        self._sending: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def job(self, topics: Iterable[Topic]) -> DueRows:
        """Return the job that sends whatever nobody else has."""
        by_name, c = {topic.name: topic for topic in topics}, outbox.table.c

        async def run(key: str, _: datetime) -> None:
            if item := await self._database.write(outbox.claim, key, self._timetable.now()):
                self._timetable.wake(outbox.JOB, item.due_at)
                await self.send(item, by_name[item.topic])
            else:
                outbox.expect(self._timetable, ())

        return DueRows(
            outbox.JOB,
            run,
            c.key,
            c.due_at,
            c.server_id,
            where=(~c.needs_press,),
            one_per=c.channel_id,
            at_once=100,
            pause=self._pace.wait,
        )

    async def send(self, item: Item, topic: Topic, receipt: Receipt | None = None) -> bool:
        """Make one attempt, after the reply that has this receipt. Return whether it is done."""
        # In turn, so that an edit which is being retried cannot land on top of a later one.
        turn = self._sending.setdefault(item.key, asyncio.Lock())
        behind = turn.locked()
        async with turn:
            if behind and not await self._database.read(outbox.holds, item.key):
                return True
            follow_up = receipt.follow_up if receipt else None
            delivery = Delivery(item, self._gateway, self._pace, follow_up)
            outcome = await topic.send(delivery)
            if outcome is not Outcome.FAILED and not delivery.is_struck_off:
                await self._database.write(outbox.finish, item)
            return outcome is not Outcome.FAILED

    async def send_on_press(self, key: str, topic: Topic, receipt: Receipt) -> None:
        """Send an item behind an interaction's answer, if the item is still waiting for one."""
        now = self._timetable.now()
        # A follow-up has no nonce, so of two presses at once only the first to claim it may send.
        item = await self._database.write(outbox.claim, key, now) if receipt.follow_up else None
        if item and not await self.send(item, topic, receipt):
            await self._database.write(outbox.put, now, item)
