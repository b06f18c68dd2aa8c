"""Exporting and erasing matches, seats and moves, for every game."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, delete, exists, select, update

from bot.database import erasures
from bot.database.dialects import lock
from bot.database.erasures import Erasure
from bot.database.personal_data import DataOwner, Export, rows_of
from bot.messaging import outbox
from bot.play.changes import Changes
from bot.play.news import GameTopic
from bot.play.store import BOARD_SET, FORGOTTEN, NAMELESS, RESET, MatchStore
from bot.play.tables import matches, moves, seats
from bot.servers import store as servers

KEPT_FOR_REMATCH = timedelta(hours=1)
KEPT_UNANNOUNCED = timedelta(days=2)

_ANONYMOUS = NAMELESS | dict.fromkeys(("seat_details", "rating_before", "rating_after", "rated_in"))
_EXPORTED = (
    *("id", "server_id", "channel_id", "state", "ended_at"),
    *("name", "word", "place", "rating_before", "rating_after"),
)


def data_owner(changes: Changes) -> DataOwner:
    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        lock(connection, player_id)
        playing = [match.id for match in changes.store.open_for(connection, [player_id])]
        changes.forfeit(connection, playing, player_id, now, forgotten=True)
        make_nameless(connection, player_id, playing)

    return DataOwner(
        (matches, seats, moves),
        partial(_export, changes.store),
        forget,
        _forget_some,
        reset=_drop_news_of_finished,
        reset_some=_reset_some,
        purge_some=lambda connection, id: _delete_some(connection, matches.c.server_id == id),
    )


def make_nameless(connection: Connection, player_id: int, match_ids: Collection[int]) -> None:
    """Take a person off their seats and moves. The rows stay, so the others' games are whole."""
    for table, blanks in ((moves, {"player_id": None}), (seats, _ANONYMOUS)):
        theirs = table.c.match_id.in_(match_ids), table.c.player_id == player_id
        connection.execute(update(table).where(*theirs).values(blanks))


def prune(connection: Connection, now: datetime) -> None:
    """Keep a database in memory small, by deleting finished matches."""
    ended_at, waiting = matches.c.ended_at, outbox.table.c
    announced = matches.c.id.not_in(select(waiting.subject_id))
    done = (announced & (ended_at <= now - KEPT_FOR_REMATCH)) | (ended_at <= now - KEPT_UNANNOUNCED)
    connection.execute(delete(matches).where(done))
    orphaned = waiting.needs_press & waiting.subject_id.not_in(select(matches.c.id))
    connection.execute(delete(outbox.table).where(orphaned))


def _export(store: MatchStore, connection: Connection, player_id: int) -> Export:
    """Game types that share an `export` function share its one call, and so its sections."""
    theirs = seats.c.player_id == player_id, ~RESET, ~FORGOTTEN
    seated = select(matches, seats).join_from(seats, matches).where(*theirs)
    exports = {name: each.export or _usual_export for name, each in store.game_types.items()}
    rows: dict[Callable[[Sequence[Row[Any]]], Export], list[Row[Any]]]
    rows = {export: [] for export in exports.values()}
    for row in connection.execute(seated.order_by(matches.c.id)):
        rows[exports[row.game]].append(row)
    sections = {name: part for export in rows for name, part in export(rows[export]).items()}
    made = select(*moves.c["match_id", "request_id", "kind", "made_at"]).where(
        moves.c.match_id.in_(seated.with_only_columns(seats.c.match_id)),
        moves.c.player_id == player_id,
    )
    logged = rows_of(connection, made.order_by(moves.c.request_id))
    return sections | ({"moves": logged} if logged else {})


def _usual_export(rows: Sequence[Row[Any]]) -> Export:
    """A game's own fields are left out: they name nobody, and may be secret."""
    sections = defaultdict(list)
    for row in rows:
        seat = {name: getattr(row, name) for name in _EXPORTED}
        sections[f"{row.game}_games"].append(seat | json.loads(row.seat_details or "{}"))
    return sections


def _forget_some(connection: Connection, erasure: Erasure) -> bool:
    finished = (
        select(seats.c.match_id)
        .join_from(seats, matches)
        .where(seats.c.player_id == erasure.owner_id, matches.c.ended_at <= erasure.up_to)
    )
    match_ids = connection.scalars(finished.limit(erasures.BATCH)).all()
    make_nameless(connection, erasure.owner_id, match_ids)
    return len(match_ids) == erasures.BATCH


def _drop_news_of_finished(connection: Connection, server_id: int) -> None:
    waiting = outbox.table.c
    finished = exists().where(matches.c.id == waiting.subject_id, matches.c.ended_at.is_not(None))
    of_games = waiting.server_id == server_id, waiting.topic.in_(list(GameTopic))
    connection.execute(delete(outbox.table).where(*of_games, finished))


def _reset_some(connection: Connection, server_id: int) -> bool:
    c, current = matches.c, servers.get(connection, server_id).board_set_id
    stale = c.server_id == server_id, c.ended_at.is_not(None), BOARD_SET.is_distinct_from(current)
    return _delete_some(connection, *stale)


def _delete_some(connection: Connection, *wanted: ColumnElement[bool]) -> bool:
    """Delete a batch, and return whether any is left. It is sized by seats: some games have 500."""
    ids = select(matches.c.id).outerjoin_from(matches, seats).where(*wanted)
    batch = set(connection.scalars(ids.limit(2 * erasures.BATCH)))
    connection.execute(delete(matches).where(matches.c.id.in_(batch)))
    return connection.scalar(ids.limit(1)) is not None
