"""How due work is declared. `bot.app.scheduler` runs it."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement


@dataclass(frozen=True)
class Routine:
    """Work that runs at the start, when the timetable asks for it, and every half hour."""

    name: str
    run: Callable[[], Awaitable[None]]


@dataclass(frozen=True, eq=False)
class DueRows:
    """Work that is stored, a row for each item. Any copy of the bot may run any item."""

    name: str
    run: Callable[[Any, datetime], Awaitable[None]]
    """Called with a row's key and the time. Must move or clear the row's `due_at`."""
    key: ColumnElement[Any]
    due_at: ColumnElement[datetime]
    server_id: ColumnElement[int]
    where: tuple[ColumnElement[bool], ...] = ()
    one_per: ColumnElement[int] | None = None
    """Rows with the same value in this column run one at a time."""
    at_once: int = 4
    """How many rows may run together. Four leave one of PostgreSQL's connections for live moves."""
    pause: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
    """Awaited after each item is started."""
    needs_hearing: bool = False
    """Whether an item must wait for proof that every earlier move has reached the bot."""


Job = Routine | DueRows
