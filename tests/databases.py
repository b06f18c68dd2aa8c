"""Throwaway PostgreSQL databases, on the server that TEST_POSTGRES_URL names."""

import os
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit
from uuid import uuid4

import psycopg

POSTGRES = os.environ.get("TEST_POSTGRES_URL")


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
