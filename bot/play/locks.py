"""A lock for each game in this process, so that no deadline overtakes a move that came first."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from bot.database import transactions
from bot.database.errors import StorageError


class GameLocks:
    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def holding(self, game_id: int) -> AsyncIterator[None]:
        """Wait for the game's earlier changes, or raise `StorageError` if they take too long."""
        lock = self._locks.setdefault(game_id, asyncio.Lock())
        try:
            async with asyncio.timeout(transactions.TIMEOUT_SECONDS):
                await lock.acquire()
        except TimeoutError:
            raise StorageError("earlier moves are still waiting") from None
        try:
            yield
        finally:
            lock.release()
