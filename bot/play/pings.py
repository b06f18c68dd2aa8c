"""Whom a game may notify: those who allow it, and not the same person over and over."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime, timedelta

from sqlalchemy import BigInteger, Column, ColumnElement, Connection, Table, delete, or_, select

from bot.database.columns import Moment, key, metadata
from bot.database.dialects import put
from bot.database.personal_data import DataOwner, Export, rows_of
from bot.database.transactions import Database
from bot.messaging.delivery import Delivery
from bot.messaging.markup import lines, mention, small_print
from bot.messaging.reply import Outcome, Reply
from bot.servers import preferences

APART = timedelta(minutes=10)
"""One person's offers notify another person no more often than this."""
MENTIONS_A_MESSAGE = 80

table = Table(
    "pings",
    metadata,
    key("sender_id"),
    key("player_id"),
    Column("match_id", BigInteger, nullable=False),
    Column("sent_at", Moment, nullable=False),
)


def claim(
    connection: Connection, match_id: int, sender_id: int, wanted: Collection[int], now: datetime
) -> tuple[int, ...]:
    """Return which of these people a new match's offer may notify, and remember them."""
    recent = select(table.c.player_id).filter_by(sender_id=sender_id)
    just_pinged = set(connection.scalars(recent.where(table.c.sent_at > now - APART)))
    allowed = willing(
        connection, [each for each in wanted if each not in just_pinged], invites=True
    )
    ping = {"sender_id": sender_id, "match_id": match_id, "sent_at": now}
    put(connection, table, [ping | {"player_id": each} for each in allowed])
    return allowed


def claimed_for(connection: Connection, match_id: int) -> tuple[int, ...]:
    query = select(table.c.player_id).filter_by(match_id=match_id).order_by(table.c.player_id)
    return tuple(connection.scalars(query))


def willing(
    connection: Connection, player_ids: Collection[int], invites: bool = False
) -> tuple[int, ...]:
    """Return those who have not turned off pings or, for a message that `invites`, challenges."""
    return tuple(
        player_id
        for player_id, prefers in preferences.of(connection, player_ids).items()
        if prefers.pings and (prefers.challenges or not invites)
    )


async def call(
    database: Database, delivery: Delivery, reply: Reply, key: str, invites: bool = False
) -> Outcome:
    """Post a reply that mentions those of its `pings` who allow it, once for each batch."""
    player_ids = await database.read(willing, reply.pings, invites)
    for start in range(0, len(player_ids), MENTIONS_A_MESSAGE):
        batch = player_ids[start : start + MENTIONS_A_MESSAGE]
        text = lines(reply.text, small_print(" ".join(map(mention, batch))))
        sent = await delivery.post(replace(reply, text=text, pings=batch), f"{key} {start}")
        if sent.outcome is not Outcome.SENT:
            return sent.outcome
    return Outcome.SENT


def prune(connection: Connection, now: datetime) -> None:
    connection.execute(delete(table).where(table.c.sent_at <= now - APART))


def _export(connection: Connection, player_id: int) -> Export:
    rows = rows_of(connection, select(table).where(_involving(player_id)))
    return {"pings": rows} if rows else {}


def _involving(player_id: int) -> ColumnElement[bool]:
    return or_(table.c.sender_id == player_id, table.c.player_id == player_id)


DATA_OWNER = DataOwner(
    (table,),
    _export,
    forget=lambda connection, id, now: connection.execute(delete(table).where(_involving(id))),
)
