"""The racks whose best word a person missed, which `solo review` deals again."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from sqlalchemy import Column, Connection, Index, Table, Text, delete, func, select

from bot.database.columns import Moment, key, metadata
from bot.database.dialects import put
from bot.database.erasures import delete_some
from bot.play.achievements import Achieved
from bot.play.rack_scores import RackScores
from scoring import Rack
from scoring.words.lexicon import Lexicons

WAIT = timedelta(days=1)
KEPT = timedelta(days=60)

table = Table(
    "missed_racks",
    metadata,
    key("player_id"),
    Column("language", Text, primary_key=True),
    Column("tiles", Text, primary_key=True),
    *(Column(name, Text) for name in ("twist", "key", "wild")),
    # For a round that was stored before format 0014, the word, which may have been the best.
    Column("unchecked_word", Text),
    Column("due_at", Moment, nullable=False),
    Index("missed_racks_by_age", "due_at"),
    sqlite_with_rowid=False,
)


def update(connection: Connection, achieved: Mapping[int, Achieved], now: datetime) -> None:
    missed = []
    for player_id, each in achieved.items():
        if rack := each.missed:
            due_at = max(now + WAIT, each.secret_until or now)
            marks = {"twist": rack.twist and rack.twist.value, "key": rack.key, "wild": rack.wild}
            missed.append(
                _key_of(player_id, rack) | marks | {"due_at": due_at, "unchecked_word": None}
            )
        elif each.found_in_review:
            connection.execute(delete(table).filter_by(**_key_of(player_id, each.found_in_review)))
    put(connection, table, missed)


def to_review(
    connection: Connection, lexicons: Lexicons, player_id: int, language: str, now: datetime
) -> Rack | None:
    """Return the rack that has waited longest, in the given language if there is one."""
    c = table.c
    due = select(table).where(c.player_id == player_id, c.due_at <= now)
    for row in connection.execute(due.order_by(c.language != language, c.due_at).limit(50)):
        rack = lexicons(row.language).rack(row.tiles, row.twist, row.key, row.wild)
        word = row.unchecked_word
        if not rack.common_words():  # This server has banned them all.
            continue
        if word is None or RackScores.of(rack).score_of(rack.score(word)) < 100:
            return rack
    return None


def next_due_at(connection: Connection, player_id: int, now: datetime) -> datetime | None:
    c = table.c
    waiting = c.player_id == player_id, c.due_at > now, c.unchecked_word.is_(None)
    due_at: datetime | None = connection.scalar(select(func.min(c.due_at)).where(*waiting))
    return due_at


def prune_some(connection: Connection, now: datetime) -> bool:
    return delete_some(connection, table, table.c.due_at <= now - KEPT)


def _key_of(player_id: int, rack: Rack) -> dict[str, object]:
    return {"player_id": player_id, "language": rack.language, "tiles": rack.tiles}
