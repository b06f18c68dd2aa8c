"""Running due work. It sleeps until the earliest stored time, and runs each item on its own."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from datetime import datetime, timedelta
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from bot.database.errors import StorageError
from bot.database.jobs import DueRows, Job, Routine
from bot.database.shards import Shards
from bot.database.transactions import Database
from bot.hosting.timetable import AT_ONCE, Timetable
from bot.messaging.gateway import Gateway

log = logging.getLogger(__name__)

LONGEST_SLEEP = timedelta(minutes=30, seconds=30)
"""All jobs look this often, for what another copy left, and together, so the database can sleep."""
AFTER_CONNECTING = (timedelta(seconds=15), timedelta(minutes=2))
"""Every job also runs this long after connecting, for work that a deploy's old copy has stored."""
RETRY = timedelta(seconds=1)
LONGEST_RETRY = timedelta(minutes=10)
MOST_ITEMS = 5_000
LIVE = timedelta(seconds=10)
"""An item that is more overdue than this is backlog. Backlogs are cleared in the order of jobs."""


class _Item(NamedTuple):
    key: Any
    server_id: int | None
    group: Any
    live: bool


class _Queue:
    """One job's due items: those that wait, those that run, and those that have failed."""

    def __init__(self, job: DueRows) -> None:
        self.job = job
        self.waiting: list[_Item] = []
        """The most overdue item is first, and runs last: a backlog must delay nothing live."""
        self.as_of = AT_ONCE
        self.running: dict[Any, _Item] = {}
        self.look_again = False
        """Whether an item was found due while it ran, and so may have been queued afresh."""
        self.failed: dict[Any, tuple[datetime, timedelta]] = {}
        """When an item may be tried again, and how long it was made to wait."""
        self.starting = False

    def take(self, backlog_too: bool) -> _Item | None:
        if len(self.running) < self.job.at_once:
            busy = {item.group for item in self.running.values()}
            for index in reversed(range(len(self.waiting))):
                item = self.waiting[index]
                if not (item.live or backlog_too):
                    break
                if item.group not in busy:
                    return self.running.setdefault(item.key, self.waiting.pop(index))
        return None


class Scheduler:
    """Runs each job when the timetable says so. A job or item that fails holds up no other."""

    def __init__(
        self, jobs: Sequence[Job], database: Database, gateway: Gateway, timetable: Timetable
    ) -> None:
        self._database, self._gateway, self._timetable = database, gateway, timetable
        self._jobs = list(jobs)
        self._queues = {job.name: _Queue(job) for job in jobs if isinstance(job, DueRows)}
        self._awake: set[str] = set()
        self._stopped = False
        self._failing: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()
        self._looks: list[datetime] = []
        """When every job is next to run."""
        self._shards_seen: dict[str, frozenset[int]] = {}

    def shard_connected(self) -> None:
        self._looks = [self._timetable.now() + delay for delay in AFTER_CONNECTING]
        self._timetable.wake_all()

    def shard_resumed(self, shard_id: int) -> None:
        """Wake only the jobs that ran without the shard: a resume comes every few hours."""
        for name, seen in self._shards_seen.items():
            if shard_id not in seen:
                self._timetable.wake(name)

    def add(self, routine: Routine) -> None:
        self._jobs.append(routine)

    async def run(self) -> None:
        """Run for ever. Once cancelled, the scheduler starts nothing more."""
        try:
            while True:
                self._wake_due_jobs()
                await self._timetable.wait(j.name for j in self._jobs if j.name not in self._awake)
        finally:
            self._stopped = True

    async def catch_up(self) -> None:
        """Do all that is due, and return when it is done."""
        self._wake_due_jobs()
        while self._tasks:
            await asyncio.wait(self._tasks, return_when=asyncio.FIRST_COMPLETED)
            self._wake_due_jobs()

    @property
    def running_tasks(self) -> set[asyncio.Task[None]]:
        return set(self._tasks)

    def _wake_due_jobs(self) -> None:
        for job in self._jobs:
            if job.name not in self._awake and self._timetable.take(job.name):
                self._awake.add(job.name)
                self._spawn(self._wake(job))

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake(self, job: Job) -> None:
        next_look, sleep = self._next_look(), None
        self._shards_seen[job.name] = self._gateway.shards.ids
        try:
            await (job.run() if isinstance(job, Routine) else self._look(job))
            self._note_health(job, None)
        except StorageError as error:
            self._note_health(job, error)
            sleep = RETRY
        except Exception:
            log.exception("The job %r failed", job.name)
            sleep = LONGEST_RETRY if isinstance(job, Routine) else 10 * RETRY
        self._awake.remove(job.name)
        self._timetable.wake(job.name, self._timetable.now() + sleep if sleep else next_look)
        self._timetable.interrupt()

    def _next_look(self) -> datetime:
        now = self._timetable.now()
        self._looks = [time for time in self._looks if time > now] or [now + LONGEST_SLEEP]
        return self._looks[0]

    async def _look(self, job: DueRows) -> None:
        """Queue a job's due rows, and set the timetable for the next."""
        queue, shards, now = self._queues[job.name], self._gateway.shards, self._timetable.now()
        due, next_due = await self._database.read(_due_rows, job, shards, now)
        retries = {item.key: queue.failed[item.key] for item in due if item.key in queue.failed}
        resting = {key: until for key, (until, _) in retries.items() if until > now}
        ready = [item for item in due if item.key not in resting]
        times = [*resting.values(), next_due]
        if job.needs_hearing:
            heard = await self._heard({shards.of(item.server_id) for item in ready})
            if not all(heard.values()):
                times.append(self._timetable.now() + RETRY)
            ready = [item for item in ready if heard[shards.of(item.server_id)]]
        queue.look_again = any(item.key in queue.running for item in due)
        if len(due) == MOST_ITEMS:
            times.append(now + 10 * RETRY)
        for time in filter(None, times):
            self._timetable.wake(job.name, time)
        queue.waiting = [item for item in reversed(ready) if item.key not in queue.running]
        queue.failed, queue.as_of = retries, now
        self._start_items()
        # So that a long queue is not read over and over.
        await asyncio.sleep(len(due) / MOST_ITEMS)

    async def _heard(self, shard_ids: set[int]) -> dict[int, bool]:
        answers = await asyncio.gather(*map(self._gateway.has_heard_all, shard_ids))
        return dict(zip(shard_ids, answers, strict=True))

    def _start_items(self) -> None:
        for queue in self._queues.values():
            if queue.waiting and not queue.starting:
                queue.starting = True
                self._spawn(self._start_one_by_one(queue))

    async def _start_one_by_one(self, queue: _Queue) -> None:
        ahead = list(takewhile(lambda other: other is not queue, self._queues.values()))
        while not self._stopped and (item := queue.take(not any(each.waiting for each in ahead))):
            self._spawn(self._run_item(queue.job, item, queue.as_of))
            await queue.job.pause()
        queue.starting = False

    async def _run_item(self, job: DueRows, item: _Item, as_of: datetime) -> None:
        queue = self._queues[job.name]
        try:
            await job.run(item.key, as_of)
        except Exception as error:
            if isinstance(error, StorageError):
                self._note_health(job, error)
                self._timetable.recheck_soon()
            elif item.key not in queue.failed:
                log.exception("The job %r failed on %s, and will try again", job.name, item.key)
            wait = min(LONGEST_RETRY, 2 * queue.failed.get(item.key, (as_of, RETRY))[1])
            until = self._timetable.now() + wait
            queue.failed[item.key] = until, wait
            self._timetable.wake(job.name, until)
        del queue.running[item.key]
        if queue.look_again and not queue.waiting:
            self._timetable.wake(job.name)
        self._start_items()

    def _note_health(self, job: Job, error: StorageError | None) -> None:
        """Log only the first job to fail, and the last to recover."""
        if error:
            if not self._failing:
                log.warning("The database is failing: %s", error)
            self._failing.add(job.name)
        elif job.name in self._failing:
            self._failing.remove(job.name)
            if not self._failing:
                log.warning("The database is back")


def _due_rows(
    connection: Connection, job: DueRows, shards: Shards, now: datetime
) -> tuple[list[_Item], datetime | None]:
    """Return the rows that are due, the latest first, and when the next one will be."""
    ours = (*job.where, shards.cover(job.server_id))
    group = job.key if job.one_per is None else job.one_per
    due = select(job.key, job.server_id, group, job.due_at > now - LIVE).where(
        *ours, job.due_at <= now
    )
    rows = connection.execute(due.order_by(job.due_at.desc(), job.key.desc()).limit(MOST_ITEMS))
    soon = select(func.min(job.due_at)).where(
        *ours, job.due_at > now, job.due_at <= now + LONGEST_SLEEP
    )
    return [_Item(*row) for row in rows], connection.scalar(soon)
