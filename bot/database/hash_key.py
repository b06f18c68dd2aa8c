"""The key of every keyed hash. It is stored, so that the hashes still match after a token reset."""

from hashlib import sha256

from sqlalchemy import Column, Connection, Table, Text, exists, select

from bot.database.columns import key, metadata
from bot.database.dialects import insert_new
from bot.database.personal_data import DataOwner

table = Table("hash_key", metadata, key("id"), Column("key", Text, nullable=False))

DATA_OWNER = DataOwner((table,))
HOLDS_HASHES = {"holds_hashes": True}
"""Set as `Table.info` on each table that stores keyed hashes."""


def load(connection: Connection, token: str) -> bytes:
    """Return the stored key. At the first start, make one from the token and store it.

    Format 0007's hashes were keyed by the token itself. HMAC replaces a key that is longer than its
    block by the key's SHA-256, so that digest gives the same hashes and does not reveal the token.
    """
    if connection.scalar(select(table.c.key)) is None:
        digest = sha256(token.encode())
        if len(token) <= digest.block_size and _has_hashes(connection):
            return token.encode()  # Only the token matches them, and it must not be stored.
        connection.execute(insert_new(connection, table), {"id": 1, "key": digest.hexdigest()})
    return bytes.fromhex(connection.execute(select(table.c.key)).scalar_one())


def _has_hashes(connection: Connection) -> bool:
    holders = (each for each in metadata.tables.values() if each.info == HOLDS_HASHES)
    return any(connection.scalar(select(exists().select_from(each))) for each in holders)
