"""The schema as it stands. A change here needs a migration, and a test holds the two together."""

from datetime import UTC, datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    UniqueConstraint,
    text,
)


class Moment(TypeDecorator[datetime]):
    """An instant, kept in UTC. SQLite has no time zones."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _key(name: str) -> Column[int]:
    return Column(name, BigInteger, primary_key=True, autoincrement=False)


def _counts(*names: str) -> list[Column[int]]:
    return [Column(name, Integer, nullable=False) for name in names]


metadata = MetaData()
_DUE = text("due_at IS NOT NULL")

servers = Table(
    "servers",
    metadata,
    _key("id"),
    Column("channels", Text),  # Ids with spaces between. Null for all channels.
    Column("boards", Boolean, nullable=False, default=True),
    Column("time_zone", Text, nullable=False, default="UTC"),
    Column("left_at", Moment),
    Column("greeted", Boolean, nullable=False, default=False),
    Column("recap_channel_id", BigInteger),
    Column("recap_due_at", Moment),
    Column("recap_number", Integer),  # The last puzzle that was recapped.
    Index("servers_by_recap", "recap_due_at"),
)

rounds = Table(
    "rounds",
    metadata,
    _key("id"),  # Of the message or interaction that opened it.
    Column("kind", Text, nullable=False),
    Column("server_id", BigInteger),
    Column("channel_id", BigInteger, nullable=False),
    Column("can_post", Boolean, nullable=False),
    Column("rack", Text, nullable=False),
    Column("closes_at", Moment, nullable=False),
    Column("state", Text, nullable=False),
    Column("ended_at", Moment),
    Column("friendly", Text),
    *_counts("host_wins", "host_losses", "host_ties"),
    Column("level", Text),
    Column("offer_id", BigInteger),
    Column("announced", Boolean, nullable=False),
    Column("due_at", Moment),  # When the sweep must next look. Null once nothing is left to do.
    Index("rounds_due", "due_at", sqlite_where=_DUE, postgresql_where=_DUE),
    Index("rounds_by_server", "server_id"),
)

seats = Table(
    "seats",
    metadata,
    Column("round_id", BigInteger, ForeignKey("rounds.id", ondelete="CASCADE"), primary_key=True),
    Column("position", Integer, primary_key=True),
    Column("player_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("turn", Text, nullable=False),
    Column("deadline", Moment),
    Column("word", Text),
    Column("move_id", BigInteger),
    Column("place", Integer),
    Column("rating_before", Integer),
    Column("rating_after", Integer),
    # The round's server and end, repeated for rated seats so that a history is one index range.
    Column("rated_in", BigInteger),
    Column("rated_at", Moment),
    UniqueConstraint("round_id", "player_id", name="one_seat_each"),
    Index("seats_by_player", "player_id", "rated_in", "rated_at"),
)

players = Table(
    "players",
    metadata,
    _key("server_id"),
    _key("player_id"),
    Column("name", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    *_counts("rating", "wins", "losses", "ties", "streak", "best_streak"),
    Column("best_word", Text),
    Index("players_by_rating", "server_id", "rating", "player_id"),
    Index("players_by_person", "player_id"),
)

weeks = Table(
    "weeks",
    metadata,
    _key("server_id"),
    Column("monday", Date, primary_key=True),
    _key("player_id"),
    *_counts("wins", "rounds"),
    Index("weeks_by_wins", "server_id", "monday", "wins", "player_id"),
    Index("weeks_by_person", "player_id"),
)

rivalries = Table(
    "rivalries",
    metadata,
    _key("player_id"),
    _key("server_id"),  # 0 outside servers.
    _key("rival_id"),
    *_counts("wins", "losses", "ties", "rounds"),
    Index("rivalries_by_rounds", "player_id", "server_id", "rounds"),
)

word_wins = Table(
    "word_wins",
    metadata,
    _key("server_id"),
    Column("word", Text, primary_key=True),
    Column("beaten", Text, primary_key=True),
    sqlite_with_rowid=False,
)

word_scores = Table(
    "word_scores",
    metadata,
    _key("server_id"),
    Column("word", Text, primary_key=True),
    *_counts("wins"),
    sqlite_with_rowid=False,
)

puzzles = Table(
    "puzzles",
    metadata,
    _key("number"),
    Column("rack", Text, nullable=False),
    Column("answer", Text, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    _key("player_id"),
    _key("number"),
    Column("words", Text, nullable=False),  # With spaces between, as are the requests' ids.
    Column("moves", Text, nullable=False),
    *_counts("score", "tries"),
)

entries = Table(  # The servers on whose boards an attempt appears.
    "entries",
    metadata,
    _key("server_id"),
    _key("number"),
    _key("player_id"),
    Column("name", Text, nullable=False),
    Index("entries_by_person", "player_id"),
)
