"""The shared metadata and column types. A test fails if a table changes without a migration."""

from datetime import UTC, datetime

from sqlalchemy import BigInteger, Column, DateTime, Dialect, Integer, MetaData, Text, TypeDecorator

metadata = MetaData()


class Moment(TypeDecorator[datetime]):
    """An instant, kept in UTC. SQLite has no time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def board_set_key() -> Column[int]:
    """Return the key column for `Server.board_set_id`, which changes when a server resets."""
    return key("board_set_id")


def count_from_zero(name: str) -> Column[int]:
    """Return a count column that defaults to 0, as a migration adds one to existing rows."""
    return Column(name, Integer, nullable=False, server_default="0")


def language(name: str = "language", primary_key: bool = False) -> Column[str]:
    """Return a column for a language's code, which defaults to English."""
    return Column(name, Text, nullable=False, server_default="en", primary_key=primary_key)


def counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]
