"""Which servers' due work belongs to this process."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, true


class Shards(NamedTuple):
    ids: frozenset[int] = frozenset({0})
    total: int = 1

    def of(self, server_id: int | None) -> int:
        """Return a server's shard, by Discord's rule. DMs belong to shard 0."""
        return ((server_id or 0) >> 22) % self.total

    def cover(self, server_id: ColumnElement[Any]) -> ColumnElement[bool]:
        """Return the SQL condition that a server is in one of these shards."""
        if len(self.ids) == self.total:
            return true()
        return (func.coalesce(server_id, 0) // (1 << 22) % self.total).in_(self.ids)
