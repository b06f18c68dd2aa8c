"""Erasing a server from every keeper's tables."""

from collections.abc import Sequence

from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.database.keeper import Keeper


def reset(connection: Connection, keepers: Sequence[Keeper], server_id: int) -> None:
    """Empty a server's boards and history. Its options and unfinished matches stay."""
    lock(connection, server_id)
    for keeper in keepers:
        keeper.reset(connection, server_id)


def purge(connection: Connection, keepers: Sequence[Keeper], server_id: int) -> None:
    reset(connection, keepers, server_id)
    for keeper in keepers:
        keeper.purge(connection, server_id)
