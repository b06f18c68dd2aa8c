"""Storing people's own records. They belong to no server, so a reset leaves them."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Column, Connection, Row, Table, Text, select

from bot.database.columns import Moment, count_from_zero, key, metadata
from bot.database.dialects import locked_rows, put
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.play.achievements import Achieved, Badge
from bot.standings import missed_racks, streaks
from bot.standings.player_record import BestHand, PlayerRecord
from scoring import Category

records = Table(
    "records",
    metadata,
    key("player_id"),
    *map(count_from_zero, ("words", "accuracy_total")),
    # Each is a list, with commas between.
    *(Column(name, Text) for name in ("latest", "hands", "badges")),
    *(Column(name, Text) for name in ("best_word", "best_played_as", "best_language")),
    Column("best_secret_until", Moment),
)

_BEST = [f"best_{name}" for name in BestHand._fields]


def keep_records(
    connection: Connection, achieved: Mapping[int, Achieved], now: datetime
) -> Mapping[int, Sequence[Badge]]:
    """Add to each player's record, and return the badges of those who have earned any."""
    rows, earned = [], {}
    for row in locked_rows(connection, records, sorted(achieved)):
        theirs, before = achieved[row.player_id], _record_of(row)
        streak = streaks.add(connection, row.player_id, theirs.day, now) if theirs.day else 0
        record = before.after(theirs, streak)
        rows.append({"player_id": row.player_id} | _row_of(record))
        if new := record.badges[len(before.badges) :]:
            earned[row.player_id] = new
    put(connection, records, rows)
    missed_racks.update(connection, achieved, now)
    return earned


def of(connection: Connection, player_id: int) -> PlayerRecord:
    row = connection.execute(select(records).filter_by(player_id=player_id)).first()
    return _record_of(row) if row else PlayerRecord()


def _record_of(row: Row[Any]) -> PlayerRecord:
    def items(text: str | None) -> list[str]:
        return text.split(",") if text else []

    return PlayerRecord(
        row.words,
        row.accuracy_total,
        tuple(map(int, items(row.latest))),
        BestHand(*(getattr(row, name) for name in _BEST)) if row.best_word else None,
        frozenset(map(Category, items(row.hands))),
        tuple(map(Badge, items(row.badges))),
    )


def _row_of(record: PlayerRecord) -> dict[str, Any]:
    return dict(zip(_BEST, record.best or [None] * len(_BEST), strict=True)) | {
        "words": record.words,
        "accuracy_total": record.accuracy_total,
        "latest": ",".join(map(str, record.latest)),
        "hands": ",".join(sorted(record.hands)),
        "badges": ",".join(record.badges),
    }


_SECTIONS = {"record": records, "streak_days": streaks.days, "missed_racks": missed_racks.table}


def _export(connection: Connection, player_id: int) -> Export:
    sections = {
        name: rows_of(connection, select(table).filter_by(player_id=player_id))
        for name, table in _SECTIONS.items()
    }
    return {name: rows for name, rows in sections.items() if rows}


DATA_OWNER = DataOwner(
    tuple(_SECTIONS.values()),
    _export,
    forget=lambda connection, id, now: erase(connection, *_SECTIONS.values(), player_id=id),
)
"""List this after the owner of matches, since a game that `forget` forfeits may add to a record."""
