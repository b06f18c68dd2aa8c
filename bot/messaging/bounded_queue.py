"""Running costly requests one at a time, with a limit on how many may wait."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.messaging.mistakes import Busy


class BoundedQueue:
    def __init__(self, longest: int) -> None:
        self._longest, self._length = longest, 0
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Wait for those ahead, or raise `Busy` if there are too many."""
        if self._length >= self._longest:
            raise Busy
        self._length += 1
        try:
            async with self._turn:
                yield
        finally:
            self._length -= 1
