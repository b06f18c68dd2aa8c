"""Opening PostgreSQL, from a URL as the platforms write it."""

import socket
from contextlib import suppress
from importlib.util import find_spec
from typing import Any

from sqlalchemy import Engine, create_engine, event, make_url

from bot.hosting.errors import SetupError

CONNECTIONS = 5
"""Small plans allow 20, and a deploy runs two copies."""

# Without these, a server that vanishes would hold a request for many minutes. The URL may differ.
_NETWORK = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "15"}


def engines(address: str) -> tuple[Engine, Engine]:
    """Return the engines that write and read. They share a pool, and each read is one snapshot."""
    if find_spec("psycopg") is None:
        raise SetupError(
            'PostgreSQL needs its driver. In the project folder: pip install ".[postgres]"'
        )
    url = make_url(address)
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query={**_NETWORK, **url.query}),
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=10,
        hide_parameters=True,
        connect_args={"prepare_threshold": None},  # Prepared statements upset connection poolers.
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        cursor.execute("SET statement_timeout = '10s'")
        # A copy that dies in mid-transaction must not keep its locks.
        cursor.execute("SET idle_in_transaction_session_timeout = '30s'")
        cursor.close()
        connection.commit()

    return engine, engine.execution_options(isolation_level="REPEATABLE READ")


def interrupt(connection: Any) -> None:
    """Cut a connection. A request to cancel would need an answer from a server that gives none."""
    from psycopg import OperationalError

    with (
        suppress(OperationalError, OSError),
        socket.socket(fileno=socket.dup(connection.fileno())) as line,
    ):
        line.shutdown(socket.SHUT_RDWR)
