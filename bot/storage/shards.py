"""Which servers' chores belong to this process."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, func, true


class Shards(NamedTuple):
    ids: frozenset[int] = frozenset({0})
    total: int = 1

    def cover(self, server_id: ColumnElement[Any]) -> ColumnElement[bool]:
        """Return Discord's own rule as a condition. What has no server belongs to shard 0."""
        if len(self.ids) == self.total:
            return true()
        return (func.coalesce(server_id, 0) // (1 << 22) % self.total).in_(self.ids)
