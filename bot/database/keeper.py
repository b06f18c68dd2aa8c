"""How the owner of some tables hands over and erases what they hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, Table, delete

Export = Mapping[str, list[dict[str, Any]]]
"""Rows, under the name of their section in a person's file."""


def _nothing(*_: object) -> dict[str, Any]:
    return {}


@dataclass(frozen=True)
class Keeper:
    """Each function runs in one transaction with every other keeper's."""

    tables: tuple[Table, ...]
    export: Callable[[Connection, int], Export] = _nothing
    """Returns what is stored about a person, short of anything that is still secret."""
    forget: Callable[[Connection, int, datetime], object] = _nothing
    """Erases a person."""
    reset: Callable[[Connection, int], object] = _nothing
    """Erases a server's boards and history."""
    purge: Callable[[Connection, int], object] = _nothing
    """Erases what `reset` leaves of a server, once the bot has long been removed from it."""


def rows_of(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
    return [row._asdict() for row in connection.execute(query)]


def erase(connection: Connection, *tables: Table, **matching: int) -> None:
    for table in tables:
        connection.execute(delete(table).filter_by(**matching))
