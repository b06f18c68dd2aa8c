"""Exporting and erasing ratings, weekly wins, head-to-head records and daily-limit hashes."""

from datetime import datetime
from functools import partial

from sqlalchemy import Connection, Table, delete, select

from bot.database import erasures
from bot.database.dialects import lock
from bot.database.erasures import Erasure
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.hosting.keyed_hash import KeyedHash
from bot.play.personal_data import make_nameless
from bot.play.store import BOARD_SET, MatchStore
from bot.play.tables import matches, seats
from bot.servers import store as servers
from bot.standings import daily_limit, head_to_head
from bot.standings.counts_for import Rated, RecordOnly
from bot.standings.head_to_head import FORGOTTEN_RIVALRY
from bot.standings.tables import forgotten_lineups, players, rivalries, weeks

_SECTIONS = {"standings": players, "weeks": weeks, "head_to_head": rivalries}


def daily_limit_owner(store: MatchStore, keyed_hash: KeyedHash) -> DataOwner:
    """List this before the owner of matches, which takes the person's id off their seats."""

    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        lock(connection, player_id)
        playing = [
            (match, rated.board_name(match.game))
            for match in store.open_for(connection, [player_id])
            if isinstance(rated := store.type_of(match).counts_for, Rated)
        ]
        daily_limit.remember(connection, keyed_hash, player_id, playing, now)

    return DataOwner((forgotten_lineups,), forget=forget)


def data_owner(store: MatchStore) -> DataOwner:
    """List this after the owner of matches, since a game that `forget` forfeits is rated."""
    return DataOwner(
        tuple(_SECTIONS.values()),
        _export,
        forget=lambda connection, id, now: erase(connection, players, weeks, player_id=id),
        forget_some=_forget_some,
        remove_from_boards=partial(_remove_from_boards, store),
        boards=tuple(_SECTIONS.values()),
    )


def own_board_owner(board: Table, section: str) -> DataOwner:
    """Return the owner of a rated board that one game has to itself."""

    def export(connection: Connection, player_id: int) -> Export:
        theirs = rows_of(connection, select(board).filter_by(player_id=player_id))
        return {section: rows} if (rows := servers.rows_for_export(connection, theirs)) else {}

    return DataOwner(
        (board,),
        export,
        forget=lambda connection, player_id, now: erase(connection, board, player_id=player_id),
        remove_from_boards=lambda connection, board_set_id, player_id: erase(
            connection, board, board_set_id=board_set_id, player_id=player_id
        ),
        boards=(board,),
    )


def prune(connection: Connection) -> None:
    """Keep a database in memory small, by deleting the running scores that no match needs."""
    playing = select(seats.c.player_id).where(seats.c.player_id.is_not(None))
    idle = rivalries.c.player_id.not_in(playing) | rivalries.c.rival_id.not_in(playing)
    connection.execute(delete(rivalries).where(idle))


def _export(connection: Connection, player_id: int) -> Export:
    queries = {
        name: select(each).filter_by(player_id=player_id) for name, each in _SECTIONS.items()
    }
    queries["head_to_head"] = queries["head_to_head"].where(~FORGOTTEN_RIVALRY)
    return {
        name: servers.rows_for_export(connection, rows_of(connection, query))
        for name, query in queries.items()
    }


def _forget_some(connection: Connection, erasure: Erasure) -> bool:
    player_id, c = erasure.owner_id, rivalries.c
    theirs = select(c.rival_id, c.board_set_id).where(c.player_id == player_id, FORGOTTEN_RIVALRY)
    rivals = connection.execute(theirs.limit(erasures.BATCH)).all()
    head_to_head.erase(connection, player_id, rivals, only_forgotten=True)
    return len(rivals) == erasures.BATCH


def _remove_from_boards(
    store: MatchStore, connection: Connection, board_set_id: int, player_id: int
) -> None:
    c, theirs = rivalries.c, {"board_set_id": board_set_id, "player_id": player_id}
    rivals = connection.execute(select(c.rival_id, c.board_set_id).filter_by(**theirs))
    head_to_head.erase(connection, player_id, rivals.all(), only_forgotten=False)
    erase(connection, players, weeks, **theirs)
    # A record with no rating is nothing but the person's seats.
    is_record_only = store.is_game(lambda each: isinstance(each.counts_for, RecordOnly))
    ended_here = matches.c.ended_at.is_not(None) & (board_set_id == BOARD_SET)
    record = select(matches.c.id).join(seats).where(seats.c.player_id == player_id, ended_here)
    make_nameless(connection, player_id, connection.scalars(record.where(is_record_only)).all())
