"""Handing over and erasing what matches leave behind."""

from collections.abc import Collection
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, delete, exists, select, update

from bot.database import erasures
from bot.database.dialects import lock
from bot.database.erasures import Erasure
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.hosting.keyed_hash import KeyedHash
from bot.matches import daily_limit
from bot.matches.changes import Changes
from bot.matches.news import News
from bot.matches.results import DELETE_FORGOTTEN_RIVALRY, FORGOTTEN_RIVALRY
from bot.matches.store import BOARD_SET, FORGOTTEN, NAMELESS, RESET
from bot.matches.tables import forgotten_lineups, matches, moves, players, rivalries, seats, weeks
from bot.messaging import outbox
from bot.servers import store as servers

KEPT_FOR_REMATCH = timedelta(hours=1)
KEPT_UNSEEN = timedelta(days=2)

_STANDINGS = {"standings": players, "weeks": weeks, "head_to_head": rivalries}
_ANONYMOUS = NAMELESS | dict.fromkeys(("rating_before", "rating_after", "rated_in"))
_DELETE_RIVALRY = delete(rivalries).filter_by(
    player_id=bindparam("one"), rival_id=bindparam("other"), board_set_id=bindparam("board_set")
)
_ALL_SAID = matches.c.id.not_in(select(outbox.table.c.subject))


def data_owner(changes: Changes, keyed_hash: KeyedHash) -> DataOwner:
    """Return the data owner of every match. A game's own feature exports its seats."""

    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        lock(connection, player_id)
        theirs, kinds = changes.store.open_for(connection, [player_id]), changes.store.kinds
        daily_limit.remember(
            connection,
            keyed_hash,
            player_id,
            [(kinds[each.game.name], each) for each in theirs],
            now,
        )
        playing = [match.id for match in theirs]
        changes.forfeit(connection, playing, player_id, now, forgotten=True)
        _make_nameless(connection, player_id, playing)
        erase(connection, players, weeks, player_id=player_id)

    boards = tuple(_STANDINGS.values())
    return DataOwner(
        (matches, seats, moves, forgotten_lineups, *boards),
        _export,
        forget,
        _forget_some,
        _dismiss,
        boards,
        _drop_news,
        _reset_some,
        lambda connection, id: erasures.delete_some(connection, matches, matches.c.server_id == id),
    )


def prune(connection: Connection, now: datetime) -> None:
    """Keep a database in memory small: drop finished matches, and scores that none needs."""
    done = _ALL_SAID & (matches.c.ended_at <= now - KEPT_FOR_REMATCH)
    connection.execute(delete(matches).where(done | (matches.c.ended_at <= now - KEPT_UNSEEN)))
    waiting = outbox.table.c
    unseen = waiting.needs_press & waiting.subject.not_in(select(matches.c.id))
    connection.execute(delete(outbox.table).where(unseen))
    playing = select(seats.c.player_id).where(seats.c.player_id.is_not(None))
    idle = rivalries.c.player_id.not_in(playing) | rivalries.c.rival_id.not_in(playing)
    connection.execute(delete(rivalries).where(idle))


def _export(connection: Connection, player_id: int) -> Export:
    queries = {
        name: select(each).filter_by(player_id=player_id) for name, each in _STANDINGS.items()
    }
    queries["head_to_head"] = queries["head_to_head"].where(~FORGOTTEN_RIVALRY)
    sections = {
        name: servers.under_server_ids(connection, rows_of(connection, query))
        for name, query in queries.items()
    }
    seated = (
        select(seats.c.match_id)
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, ~RESET, ~FORGOTTEN)
    )
    made = select(*moves.c["match_id", "request_id", "kind", "made_at"]).where(
        moves.c.match_id.in_(seated), moves.c.player_id == player_id
    )
    if logged := rows_of(connection, made.order_by(moves.c.request_id)):
        sections["moves"] = logged
    return sections


def _forget_some(connection: Connection, erasure: Erasure) -> bool:
    player_id, c = erasure.owner_id, rivalries.c
    theirs = select(c.rival_id, c.board_set_id).where(c.player_id == player_id, FORGOTTEN_RIVALRY)
    pairs = [
        {"one": one, "other": other, "board_set": board_set_id}
        for rival_id, board_set_id in connection.execute(theirs.limit(erasures.BATCH))
        for one, other in ((player_id, rival_id), (rival_id, player_id))
    ]
    if pairs:
        connection.execute(DELETE_FORGOTTEN_RIVALRY, pairs)
    finished = (
        select(seats.c.match_id)
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, matches.c.ended_at <= erasure.up_to)
    )
    match_ids = connection.scalars(finished.limit(erasures.BATCH)).all()
    _make_nameless(connection, player_id, match_ids)
    return erasures.BATCH in (len(pairs) // 2, len(match_ids))


def _dismiss(connection: Connection, board_set_id: int, player_id: int) -> None:
    c, theirs = rivalries.c, {"board_set_id": board_set_id, "player_id": player_id}
    rivals = connection.scalars(select(c.rival_id).filter_by(**theirs))
    if pairs := [
        {"one": rival_id, "other": player_id, "board_set": board_set_id} for rival_id in rivals
    ]:
        connection.execute(_DELETE_RIVALRY, pairs)
    erase(connection, *_STANDINGS.values(), **theirs)


def _make_nameless(connection: Connection, player_id: int, match_ids: Collection[int]) -> None:
    """Their seats stay, so that their opponents' matches and records are whole."""
    for table, blanks in ((moves, {"player_id": None}), (seats, _ANONYMOUS)):
        theirs = update(table).where(
            table.c.match_id.in_(match_ids), table.c.player_id == player_id
        )
        connection.execute(theirs.values(blanks))


def _drop_news(connection: Connection, server_id: int) -> None:
    waiting, c = outbox.table.c, matches.c
    finished = exists().where(c.id == waiting.subject, c.ended_at.is_not(None))
    here = waiting.server_id == server_id
    connection.execute(delete(outbox.table).where(here, waiting.topic.in_(list(News)), finished))


def _reset_some(connection: Connection, server_id: int) -> bool:
    c, current = matches.c, servers.get(connection, server_id).board_set_id
    stale = c.server_id == server_id, c.ended_at.is_not(None), BOARD_SET.is_distinct_from(current)
    return erasures.delete_some(connection, matches, *stale)
