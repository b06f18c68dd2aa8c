"""Whom a server has barred from its games and boards.

A bar holds the person's id until they erase their data, and from then on only a keyed hash.
"""

from collections import defaultdict

from sqlalchemy import (
    BigInteger,
    BindParameter,
    Column,
    ColumnElement,
    Connection,
    Index,
    Select,
    Table,
    Text,
    delete,
    or_,
    select,
    update,
)

from bot.database.columns import key, metadata
from bot.database.dialects import insert_new
from bot.database.erasures import delete_some
from bot.database.hash_key import HOLDS_HASHES
from bot.database.personal_data import DataOwner, Export, rows_of
from bot.hosting.keyed_hash import KeyedHash

table = Table(
    "bars",
    metadata,
    key("server_id"),
    Column("digest", Text, primary_key=True),
    Column("player_id", BigInteger),
    Index("bars_by_person", "player_id"),
    info=HOLDS_HASHES,
)

BarredKeys = set[int | str]
"""The id of each person whom a server bars, or the keyed hash of one who was forgotten."""


def ids_in(server_id: int | BindParameter[int]) -> Select[int]:
    c = table.c
    return select(c.player_id).where(c.server_id == server_id, c.player_id.is_not(None))


def digest_of(keyed_hash: KeyedHash, server_id: int, player_id: int) -> str:
    return keyed_hash("bar", server_id, player_id)


def by_server(connection: Connection) -> dict[int, BarredKeys]:
    barred: dict[int, BarredKeys] = defaultdict(set)
    for row in connection.execute(select(table)):
        barred[row.server_id].add(row.player_id or row.digest)
    return dict(barred)


def _matching(keyed_hash: KeyedHash, server_id: int, player_id: int) -> ColumnElement[bool]:
    c, digest = table.c, digest_of(keyed_hash, server_id, player_id)
    return (c.server_id == server_id) & or_(c.player_id == player_id, c.digest == digest)


def has(connection: Connection, keyed_hash: KeyedHash, server_id: int, player_id: int) -> bool:
    bar = _matching(keyed_hash, server_id, player_id)
    return bool(connection.scalar(select(table.c.digest).where(bar)))


def listed(connection: Connection, server_id: int) -> list[int | None]:
    """Return the id of each person whom a server bars, or None if they have been forgotten."""
    here = select(table.c.player_id).filter_by(server_id=server_id)
    return list(connection.scalars(here.order_by(table.c.player_id)))


def add(connection: Connection, keyed_hash: KeyedHash, server_id: int, player_id: int) -> bool:
    """Bar somebody, and return False if they were barred already."""
    was_barred = remove(connection, keyed_hash, server_id, player_id)
    row = {"server_id": server_id, "player_id": player_id}
    digest = digest_of(keyed_hash, server_id, player_id)
    connection.execute(insert_new(connection, table), row | {"digest": digest})
    return not was_barred


def remove(connection: Connection, keyed_hash: KeyedHash, server_id: int, player_id: int) -> bool:
    """Lift a bar, and return whether there was one."""
    bar = _matching(keyed_hash, server_id, player_id)
    return bool(connection.execute(delete(table).where(bar)).rowcount)


def data_owner(keyed_hash: KeyedHash) -> DataOwner:
    def forget(connection: Connection, player_id: int, _: object) -> None:
        theirs = select(table.c.server_id).filter_by(player_id=player_id)
        for server_id in connection.scalars(theirs).all():
            bar = update(table).filter_by(server_id=server_id, player_id=player_id)
            digest = digest_of(keyed_hash, server_id, player_id)  # The key may have changed since.
            connection.execute(bar.values(player_id=None, digest=digest))

    return DataOwner(
        (table,),
        _export,
        forget,
        purge_some=lambda connection, id: delete_some(connection, table, table.c.server_id == id),
    )


def _export(connection: Connection, player_id: int) -> Export:
    rows = rows_of(connection, select(table.c.server_id).filter_by(player_id=player_id))
    return {"bars": rows} if rows else {}
