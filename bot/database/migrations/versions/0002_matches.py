"""Rounds become matches, with a log of moves and an outbox. Matches and puzzles get a language.

The first release may still be running during a deploy. Its tables are locked before they are
copied and gone afterwards, so each of its moves is either carried over or never confirmed.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_REBUILT = ("seats", "rounds", "entries", "attempts", "puzzles")
_DISCORD_EPOCH = datetime(2015, 1, 1)  # noqa: DTZ001 - Times are stored in UTC, without a zone.
_CLOCK = timedelta(minutes=3)


def upgrade() -> None:
    if op.get_bind().dialect.name == "postgresql":
        # Against reads too: a move that had read and was waiting to write would be a deadlock.
        op.execute("LOCK TABLE rounds, seats, puzzles, attempts, entries IN ACCESS EXCLUSIVE MODE")
    _copy_rounds()
    _copy_dailies()
    _log_moves()
    _fill_outbox()
    for name in _REBUILT:
        op.drop_table(name)
    for name in ("seats", "entries", "attempts", "puzzles"):
        op.rename_table(f"new_{name}", name)

    due = sa.text("due_at IS NOT NULL")
    op.create_index("matches_due", "matches", ["due_at"], sqlite_where=due, postgresql_where=due)
    op.create_index("matches_by_server", "matches", ["server_id"])
    op.create_index("one_seat_each", "seats", ["match_id", "player_id"], unique=True)
    op.create_index("seats_by_player", "seats", ["player_id", "rated_in", "rated_at"])
    op.create_index("entries_by_person", "entries", ["player_id"])


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _match_key() -> sa.Column[int]:
    parent = sa.ForeignKey("matches.id", ondelete="CASCADE")
    return sa.Column("match_id", sa.BigInteger, parent, primary_key=True)


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, nullable=False) for name in names]


def _copy(source: str, target: sa.Table, changes: Mapping[str, str]) -> None:
    """Copy every row, taking a column from its namesake unless `changes` has an expression."""
    names = target.c.keys()
    values = ", ".join(changes.get(name, name) for name in names)
    op.get_bind().exec_driver_sql(
        f"INSERT INTO {target.name} ({', '.join(names)}) SELECT {values} FROM {source}"
    )


def _copy_rounds() -> None:
    matches = op.create_table(
        "matches",
        _key("id"),
        *_texts("game", "language"),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("can_post", sa.Boolean, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        *_texts("state", "details"),
        sa.Column("closes_at", sa.DateTime, nullable=False),
        sa.Column("ended_at", sa.DateTime),
        sa.Column("friendly", sa.Text),
        *_counts("host_wins", "host_losses", "host_ties"),
        sa.Column("due_at", sa.DateTime),
    )
    level = """COALESCE(', "level": "' || level || '"', '')"""
    changes = {
        "game": "kind",
        "language": "'en'",
        "message_id": "offer_id",
        "details": f"""'{{"rack": "' || rack || '"' || {level} || '}}'""",
        "due_at": "CASE WHEN state = 'open' THEN due_at END",
    }
    _copy("rounds", matches, changes)

    seats = op.create_table(
        "new_seats",
        _match_key(),
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("player_id", sa.BigInteger),
        *_texts("name", "turn"),
        sa.Column("deadline", sa.DateTime),
        sa.Column("first_deadline", sa.DateTime),
        sa.Column("spoiled", sa.Boolean, nullable=False),
        sa.Column("word", sa.Text),
        sa.Column("place", sa.Integer),
        sa.Column("rating_before", sa.Integer),
        sa.Column("rating_after", sa.Integer),
        sa.Column("rated_in", sa.BigInteger),
        sa.Column("rated_at", sa.DateTime),
    )
    _copy(
        "seats", seats, {"match_id": "round_id", "first_deadline": "deadline", "spoiled": "1 = 0"}
    )
    # A stopped clock lost its deadline, but kept the id of the press that started it.
    paused = "SELECT round_id, position, move_id FROM seats WHERE turn = 'paused' AND move_id > 0"
    for match_id, position, move_id in op.get_bind().exec_driver_sql(paused).all():
        seat = seats.update().filter_by(match_id=match_id, position=position)
        op.execute(seat.values(first_deadline=_time_of(move_id) + _CLOCK))


def _copy_dailies() -> None:
    tables: dict[str, Sequence[sa.Column[Any]]] = {
        "puzzles": _texts("rack", "answer"),
        "attempts": [*_texts("words", "moves"), *_counts("score", "tries")],
        "entries": [_key("player_id"), *_texts("name")],
    }
    leading = {"attempts": [_key("player_id")], "entries": [_key("server_id")]}
    for name, columns in tables.items():
        language = sa.Column("language", sa.Text, primary_key=True)
        new = op.create_table(
            f"new_{name}", *leading.get(name, ()), _key("number"), language, *columns
        )
        _copy(name, new, {"language": "'en'"})


def _log_moves() -> None:
    moves = op.create_table(
        "moves",
        _match_key(),
        _key("request_id"),
        sa.Column("player_id", sa.BigInteger),
        *_texts("kind"),
        sa.Column("made_at", sa.DateTime, nullable=False),
        sqlite_with_rowid=False,
    )
    # Only so that a repeat is known for one: a seat kept its last move, and no history.
    latest = op.get_bind().exec_driver_sql(
        "SELECT DISTINCT round_id, move_id FROM seats JOIN rounds ON id = round_id "
        "WHERE NOT announced AND move_id IS NOT NULL"
    )
    rows = [
        {"match_id": match, "request_id": move, "kind": "earlier", "made_at": _time_of(move)}
        for match, move in latest
    ]
    op.bulk_insert(moves, rows)


def _fill_outbox() -> None:
    outbox = op.create_table(
        "outbox",
        sa.Column("key", sa.Text, primary_key=True),
        *_texts("topic"),
        sa.Column("subject", sa.BigInteger, nullable=False),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("needs_press", sa.Boolean, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("queued_at", sa.DateTime, nullable=False),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Index("outbox_due", "due_at"),
    )
    unannounced = "state != 'open' AND NOT announced"
    owed = {
        "result": unannounced,
        "edit": f"{unannounced} AND can_post AND offer_id IS NOT NULL",
        "offer": "state = 'open' AND can_post AND offer_id IS NULL AND kind != 'solo'",
    }
    since = "COALESCE(ended_at, '2026-01-01 00:00:00.000000')"
    for topic, condition in owed.items():
        changes = {
            "key": f"'{topic} ' || COALESCE(server_id, 0) || ' ' || id",
            "topic": f"'{topic}'",
            "subject": "id",
            "needs_press": "NOT can_post",
            "revision": "0",
            "queued_at": since,
            "due_at": since,
        }
        _copy(f"rounds WHERE {condition}", outbox, changes)


def _time_of(discord_id: int) -> datetime:
    return _DISCORD_EPOCH + timedelta(milliseconds=discord_id >> 22)
