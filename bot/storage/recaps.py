"""The morning recap: whose is due, and what it reports."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from bot.games.attempt import streak_of
from bot.games.boards import Recap
from bot.games.puzzle import last_closed
from bot.storage import boards, dailies, servers
from bot.storage.dialects import lock
from bot.storage.shards import Shards
from bot.storage.tables import attempts, entries
from bot.storage.tables import servers as table


class Claim(NamedTuple):
    channel_id: int
    recap: Recap


def due(connection: Connection, now: datetime, shards: Shards, limit: int) -> list[int]:
    c = table.c
    query = select(c.id).where(c.recap_due_at <= now, c.left_at.is_(None), shards.cover(c.id))
    return list(connection.scalars(query.order_by(c.recap_due_at).limit(limit)))


def claim(connection: Connection, server_id: int, now: datetime) -> Claim | None:
    """Mark a server's recap as posted and return it, unless somebody else already has.

    Marking comes first: a crash may then cost a recap, but can never repeat one.
    """
    lock(connection, server_id)
    server, number = servers.get(connection, server_id), last_closed(now)
    row = connection.execute(select(table).filter_by(id=server_id)).first()
    if row is None or server.recap_channel_id is None or row.recap_due_at > now:
        return None
    posted = update(table).filter_by(id=server_id)
    connection.execute(posted.values(recap_due_at=server.next_recap(now), recap_number=number))
    if row.recap_number == number:  # The time zone has changed, and nine has come round again.
        return None
    played = select(entries.c.number).distinct().filter_by(server_id=server_id)
    played = played.where(
        attempts.c.number == entries.c.number, attempts.c.player_id == entries.c.player_id
    )
    recap = Recap(
        number,
        dailies.find_puzzle(connection, number),
        boards.of_puzzle(server_id, number).page(connection, 1, None).lines
        if server.boards
        else [],
        streak_of(connection.scalars(played), number + 1).current,
    )
    return Claim(server.recap_channel_id, recap)


def postpone(connection: Connection, server_id: int, until: datetime) -> None:
    """Hand back a claim whose recap Discord did not take."""
    again = update(table).where(table.c.id == server_id, table.c.recap_channel_id.is_not(None))
    connection.execute(again.values(recap_due_at=until, recap_number=None))
