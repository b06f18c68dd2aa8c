"""Opening PostgreSQL, from a URL as the platforms write it."""

import socket
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, make_url

from bot.hosting.errors import SetupError

CONNECTIONS = 5
"""Small hosting plans allow 20 connections, and a deploy runs two copies of the bot."""

# Defaults that the URL may override. Without them, a vanished server holds a request for minutes.
_NETWORK = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "15"}
_FOR_OTHER_DRIVERS = ("pgbouncer", "supa", "workaround", "connection_limit", "pool_timeout")
"""Options in Supabase's URLs, which libpq refuses."""

# Local to each transaction, because a pooler hands the session to other clients in between. The
# idle limit frees the locks of a process that dies in mid-transaction.
_LIMITS = (
    "SET LOCAL statement_timeout = '10s'; SET LOCAL idle_in_transaction_session_timeout = '30s'"
)


def engines(address: str) -> tuple[Engine, Engine]:
    """Return the engines that write and read. They share a pool, and each read is one snapshot."""
    if find_spec("psycopg") is None:
        raise SetupError(
            'PostgreSQL needs its driver. In the project folder: pip install ".[postgres]"'
        )
    url = make_url(address).difference_update_query(_FOR_OTHER_DRIVERS)
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_NETWORK, **url.query}),
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=10,
        hide_parameters=True,
        # We send BEGIN ourselves, to set the limits in the same trip.
        connect_args={"autocommit": True},
    )

    @event.listens_for(engine, "connect", insert=True)
    def prepare_nothing_behind_a_pooler(connection: Any, _: object) -> None:
        """A pooler can lose prepared statements. It shows itself by making up a process id."""
        (process_id,) = connection.execute("SELECT pg_backend_pid()").fetchone()
        if process_id != connection.info.backend_pid:
            connection.prepare_threshold = None

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        snapshot = connection.get_execution_options().get("snapshot")
        isolation = "REPEATABLE READ" if snapshot else "READ COMMITTED"
        connection.exec_driver_sql(f"BEGIN ISOLATION LEVEL {isolation}; {_LIMITS}")

    return engine, engine.execution_options(snapshot=True)


def interrupt(connection: Any) -> None:
    """Shut a connection's socket. A request to cancel would hang on an unresponsive server."""
    from psycopg import OperationalError

    with (
        suppress(OperationalError, OSError),
        socket.socket(fileno=socket.dup(connection.fileno())) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)
