"""The few things that SQLite and PostgreSQL do differently."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from sqlalchemy import Connection, Executable, Integer, Row, Table

if TYPE_CHECKING:
    from sqlalchemy.dialects.sqlite import Insert

Rows = Sequence[Mapping[str, Any]]


def lock(connection: Connection, *ids: int) -> None:
    """Lock these Discord ids until the transaction ends. SQLite has only one writer anyway."""
    if connection.dialect.name == "postgresql":
        for each in sorted(ids):
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({each:d})")


def lift_time_limit(connection: Connection) -> None:
    """Lift the time limit on statements, for a transaction that may touch every row."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def size_of(connection: Connection) -> int:
    """Return how many bytes the database takes."""
    query = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
    if connection.dialect.name == "postgresql":
        query = "SELECT pg_database_size(current_database())"
    return int(connection.exec_driver_sql(query).scalar_one())


def insert_new(connection: Connection, table: Table) -> "Insert":
    """Return an insert that skips rows which are already there."""
    return _insert_new(connection.dialect.name, table)


def put(connection: Connection, table: Table, rows: Rows) -> None:
    """Insert rows, or overwrite the given columns of those that exist."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0]), False), rows)


def upsert_adding(connection: Connection, table: Table, rows: Rows) -> None:
    """Insert rows, or add their numbers to those that exist and overwrite the rest."""
    if rows:
        connection.execute(_upsert(connection.dialect.name, table, tuple(rows[0]), True), rows)


def locked_rows(connection: Connection, table: Table, ids: Sequence[int]) -> Sequence[Row[Any]]:
    """Lock and return the rows with these keys, in one statement. A missing row gets defaults."""
    (key,) = table.primary_key
    statement = _touch(connection.dialect.name, table)
    return connection.execute(statement, [{key.name: each} for each in ids]).all()


def insert_into(dialect: str, table: Table) -> "Insert":
    statement: Insert = import_module(f"sqlalchemy.dialects.{dialect}").insert(table)
    return statement


@cache
def _insert_new(dialect: str, table: Table) -> "Insert":
    return insert_into(dialect, table).on_conflict_do_nothing()


@cache
def _touch(dialect: str, table: Table) -> Executable:
    (key,), statement = table.primary_key, insert_into(dialect, table)
    unchanged = {key.name: statement.excluded[key.name]}
    return statement.on_conflict_do_update(index_elements=[key], set_=unchanged).returning(table)


@cache
def _upsert(dialect: str, table: Table, columns: tuple[str, ...], adding: bool) -> "Insert":
    statement = insert_into(dialect, table)
    changes = {
        name: table.c[name] + statement.excluded[name]
        if adding and isinstance(table.c[name].type, Integer)
        else statement.excluded[name]
        for name in columns
        if not table.c[name].primary_key
    }
    return statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=changes)
