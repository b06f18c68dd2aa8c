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
def scratch_postgres():
    name = f"wordpoker_{uuid4().hex}"
    with psycopg.connect(POSTGRES, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(POSTGRES)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(POSTGRES, autocommit=True) as admin:
            admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


def url_of(location):
    return f"sqlite:///{location}" if isinstance(location, Path) else location


def rename(old, new):
    """Return a change that renames a table, which makes every query on it fail."""
    return lambda connection: connection.exec_driver_sql(f"ALTER TABLE {old} RENAME TO {new}")
