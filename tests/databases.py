"""Throwaway databases: SQLite, or PostgreSQL on the server that TEST_POSTGRES_URL names."""

import os
import sqlite3
from contextlib import asynccontextmanager, closing, contextmanager
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

from bot.database import migrating, sqlite
from bot.database.transactions import Database, open_database

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


@asynccontextmanager
async def open_migrated(location):
    """The same as `open_database`, but a new SQLite database is a copy of one migrated earlier."""
    if isinstance(location, str) or (location and location.exists()):
        async with open_database(location) as database:
            yield database
        return
    if location:
        sqlite.prepare(location)
    async with Database(location) as database:
        with closing(database.writer.raw_connection()) as new:
            _template().backup(new.driver_connection)
        yield database


@cache
def _template():
    template = sqlite3.connect(":memory:")
    with closing(Database(None)) as database, database.writer.connect() as connection:
        with connection.begin():
            migrating.migrate(connection)
        connection.connection.driver_connection.backup(template)
    return template


@contextmanager
def scratch_postgres(copy_of=None):
    """Yield the URL of a new database, which is empty unless it is a copy of the one at a URL."""
    name = f"wordpoker_{uuid4().hex}"
    template = f" TEMPLATE {_name_in(copy_of)}" if copy_of else ""
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}{template}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(POSTGRES, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def postgres_template():
    """Yield the URL of a migrated database for `scratch_postgres` to copy."""
    with scratch_postgres() as url:
        with closing(Database(url)) as database, database.writer.begin() as connection:
            migrating.migrate(connection)
        # PgBouncer would keep its connection, and a database in use cannot be copied.
        hang_up = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
        with psycopg.connect(POSTGRES, autocommit=True) as admin:
            admin.execute(hang_up, [_name_in(url)])
        yield url


def _name_in(url):
    return urlsplit(url).path.removeprefix("/")


def url_of(location):
    return f"sqlite:///{location}" if isinstance(location, Path) else location


def rename(old, new):
    """Return a change that renames a table, which makes every query on it fail."""
    return lambda connection: connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")
