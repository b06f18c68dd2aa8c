"""The interface through which each feature exports and erases the data in its tables."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, Table, delete

from bot.database.erasures import Erasure

Export = Mapping[str, list[dict[str, Any]]]
"""Rows by the name of their section in a person's export file."""


def _nothing(*_: object) -> dict[str, Any]:
    return {}


def _none_left(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class DataOwner:
    """A feature's tables and its hooks for `export`, `forget` and `reset`.

    Every owner's hook runs in the same short transaction, so bulk deletes belong in the `_some`
    hooks, which erase one batch and return whether more may be left. Until they finish, readers
    must hide the rows that `erasures` covers.
    """

    tables: tuple[Table, ...]
    export: Callable[[Connection, int], Export] = _nothing
    """Returns what is stored about a player id, except anything that is still secret."""
    forget: Callable[[Connection, int, datetime], object] = _nothing
    forget_some: Callable[[Connection, Erasure], bool] = _none_left
    remove_from_boards: Callable[[Connection, int, int], object] = _nothing
    """Takes a person off one server's boards. Called with the board set's id and the player's."""
    boards: tuple[Table, ...] = ()
    """The tables with a `board_set_key`. A reset hides and empties these with no hook."""
    reset: Callable[[Connection, int], object] = _nothing
    reset_some: Callable[[Connection, int], bool] = _none_left
    purge_some: Callable[[Connection, int], bool] = _none_left
    """Erases the rest of a server's rows, once the bot has long been removed from the server."""


def rows_of(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
    return [row._asdict() for row in connection.execute(query)]


def erase(connection: Connection, /, *tables: Table, **matching: int) -> None:
    for table in tables:
        connection.execute(delete(table).filter_by(**matching))
