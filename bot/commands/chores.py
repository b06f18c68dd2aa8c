"""What the bot does unasked. Every chore is safe when several processes do it at once."""

import asyncio
import logging
from collections.abc import Awaitable, Collection
from datetime import datetime, timedelta

from bot.commands.announcing import publish
from bot.commands.greeting import post_recap
from bot.commands.services import Services
from bot.errors import StorageError
from bot.games.mistakes import NoSuchRound
from bot.games.round import Round
from bot.storage import moves, pruning, recaps, rounds, servers
from bot.storage.shards import Shards

log = logging.getLogger(__name__)

ROUNDS_A_SWEEP = 25
RECAPS_A_SWEEP = 10
"""Many servers share a nine o'clock, and Discord allows 50 requests a second in all."""
TIDY_EVERY = timedelta(minutes=1)


class Chores:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._tidy_at: datetime | None = None
        self._failing = False

    async def sweep(self, shards: Shards, server_ids: Collection[int]) -> None:
        """Do whatever has fallen due in these shards, which hold these servers. Never raises."""
        if self._failing:
            self._services.note_outage()
        failures = [
            await _failure_of(self._attend_to_rounds(shards)),
            await _failure_of(self._post_recaps(shards)),
            await _failure_of(self._tidy(shards, server_ids)),
            await self.flush(),
        ]
        failure = next(filter(None, failures), None)
        if failure:
            self._services.note_outage()
        if bool(failure) != self._failing:
            log.warning("The database %s", f"is failing: {failure}" if failure else "is back")
        self._failing = bool(failure)

    async def flush(self) -> StorageError | None:
        return await _failure_of(self._services.tally.flush(self._services.database))

    def tidy_soon(self) -> None:
        self._tidy_at = None

    async def _attend_to_rounds(self, shards: Shards) -> None:
        services = self._services
        now = services.clock()
        due = await services.database.read(rounds.due, now, shards, ROUNDS_A_SWEEP)
        if not due or not await services.courier.is_hearing():
            return
        publishing = []
        try:
            for round_id in due:
                if round := await self._attend(round_id, now):
                    # Side by side, so that one slow channel does not hold up the others.
                    publishing.append(asyncio.create_task(_failure_of(publish(services, round))))
        finally:
            await asyncio.gather(*publishing)

    async def _attend(self, round_id: int, now: datetime) -> Round | None:
        """Return the round if this process has news of it to publish."""
        services = self._services
        try:
            moved = await services.database.write(
                moves.attend, round_id, now, services.forgiven_until
            )
        except NoSuchRound:
            return None
        return moved.round if moved.changed else None

    async def _post_recaps(self, shards: Shards) -> None:
        services = self._services
        due = await services.database.read(recaps.due, services.clock(), shards, RECAPS_A_SWEEP)
        await asyncio.gather(*(post_recap(services, server_id) for server_id in due))

    async def _tidy(self, shards: Shards, server_ids: Collection[int]) -> None:
        services = self._services
        now, database = services.clock(), services.database
        if self._tidy_at and now < self._tidy_at:
            return
        services.play_channels = await database.read(servers.play_channels)
        await database.write(servers.take_roll, server_ids, shards, now)
        await database.write(servers.purge_departed, now)
        if not services.leaderboards:
            await database.write(pruning.prune, now)
        self._tidy_at = now + TIDY_EVERY


async def _failure_of(chore: Awaitable[None]) -> StorageError | None:
    try:
        await chore
    except StorageError as error:
        return error
    except Exception:
        log.exception("A chore failed")
    return None
