"""How the owner of some tables hands over and erases what they hold."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, Table, delete

from bot.database.erasures import Erasure

Export = Mapping[str, list[dict[str, Any]]]
"""Rows, under the name of their section in a person's file."""


def _nothing(*_: object) -> dict[str, Any]:
    return {}


def _none_left(*_: object) -> bool:
    return False


@dataclass(frozen=True)
class DataOwner:
    """Each function runs in one short transaction with every other data owner's.

    What may run to many thousands of rows is left to a `_some` function, which erases a batch and
    returns whether more may be left. Until then, readers must hide what `erasures` covers.
    """

    tables: tuple[Table, ...]
    export: Callable[[Connection, int], Export] = _nothing
    """Returns what is stored about a person, short of anything that is still secret."""
    forget: Callable[[Connection, int, datetime], object] = _nothing
    forget_some: Callable[[Connection, Erasure], bool] = _none_left
    dismiss: Callable[[Connection, int, int], object] = _nothing
    """Takes a person off one server's boards. Called with the board set's id and the player's."""
    boards: tuple[Table, ...] = ()
    """The tables with a `board_set_key`. A reset hides and empties these without more help."""
    reset: Callable[[Connection, int], object] = _nothing
    reset_some: Callable[[Connection, int], bool] = _none_left
    purge_some: Callable[[Connection, int], bool] = _none_left
    """Erases what a reset leaves of a server, once the bot has long been removed from it."""


def rows_of(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[dict[str, Any]]:
    return [row._asdict() for row in connection.execute(query)]


def erase(connection: Connection, /, *tables: Table, **matching: int) -> None:
    for table in tables:
        connection.execute(delete(table).filter_by(**matching))
