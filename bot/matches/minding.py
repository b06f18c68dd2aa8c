"""Seeing that a slow or failing bot costs nobody a game."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from weakref import WeakValueDictionary

from bot.database import transactions
from bot.database.errors import StorageError
from bot.hosting.timetable import Clock
from bot.matches.outages import Outages
from bot.messaging.mistakes import Mistake
from bot.messaging.reply import Outcome, Receipt
from bot.messaging.request import TIME_TO_ANSWER, Request
from scoring import BadWord


class Minder:
    def __init__(self, outages: Outages, clock: Clock) -> None:
        self.outages, self._clock = outages, clock
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @contextmanager
    def minding(self, request: Request, game_id: int) -> Iterator[None]:
        """Note whether the bot serves this player."""
        outages, player_id = self.outages, request.author.id
        failed = False
        # Noted at once, because the deadline may be enforced before the answer has failed.
        if self._clock() - request.sent_at > TIME_TO_ANSWER:
            outages.failed(game_id, player_id, request.sent_at)

        async def note(receipt: Receipt) -> None:
            if failed or receipt.form_lost or receipt.outcome is not Outcome.SENT:
                outages.failed(game_id, player_id, request.sent_at)
            else:
                outages.served(game_id, player_id)

        request.afterwards(note)
        try:
            yield
        except (Mistake, BadWord):
            raise
        except Exception:
            failed = True
            outages.failed(game_id, player_id, request.sent_at)
            raise

    @asynccontextmanager
    async def in_turn(self, game_id: int) -> AsyncIterator[None]:
        """Keep a game's changes in order of arrival, so that no deadline overtakes a move."""
        turn = self._turns.setdefault(game_id, asyncio.Lock())
        try:
            async with asyncio.timeout(transactions.PATIENCE_SECONDS):
                await turn.acquire()
        except TimeoutError:
            raise StorageError("earlier moves are still waiting") from None
        try:
            yield
        finally:
            turn.release()
