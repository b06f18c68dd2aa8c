"""Handing over and erasing what tournaments leave behind."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, select

from bot.database import erasures
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.tournaments.changes import Changes
from bot.features.tournaments.store import KEPT
from bot.features.tournaments.tables import entrants, reminders, tournaments, words
from bot.servers import store as servers

KEPT_IN_MEMORY = timedelta(hours=1)


def entered_by(player_id: int) -> ColumnElement[bool]:
    return tournaments.c.id.in_(select(entrants.c.tournament_id).filter_by(player_id=player_id))


def data_owner(changes: Changes) -> DataOwner:
    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        for each in changes.store.open_where(connection, entered_by(player_id)):
            changes.remove(connection, each.id, player_id, now)
        erase(connection, entrants, words, reminders, player_id=player_id)

    return DataOwner(
        (tournaments, entrants, words, reminders),
        _export,
        forget,
        dismiss=_dismiss,
        reset_some=_reset_some,
        purge_some=lambda connection, id: (
            _delete_some(connection, tournaments.c.server_id == id)
            or erasures.delete_some(connection, reminders, reminders.c.server_id == id)
        ),
    )


def prune(connection: Connection, now: datetime) -> None:
    """Keep a database in memory small."""
    c = tournaments.c
    connection.execute(
        delete(tournaments).where(c.due_at.is_(None), c.since <= now - KEPT_IN_MEMORY)
    )


def _export(connection: Connection, player_id: int) -> Export:
    entered = select(
        *tournaments.c["id", "server_id", "channel_id", "stage"],
        *entrants.c["name", "joined_at", "total", "place", "word"],
    ).join_from(entrants, tournaments)
    played = select(*words.c["tournament_id", "number", "word", "score", "millis"]).join_from(
        words, tournaments
    )
    queries = {
        "tournaments": entered.where(entrants.c.player_id == player_id, KEPT),
        "tournament_words": played.where(words.c.player_id == player_id, KEPT),
        "reminders": select(reminders).filter_by(player_id=player_id),
    }
    return {name: rows for name, query in queries.items() if (rows := rows_of(connection, query))}


def _dismiss(connection: Connection, board_set_id: int, player_id: int) -> None:
    ended = select(tournaments.c.id).where(
        entered_by(player_id), tournaments.c.board_set_id == board_set_id
    )
    for table in (words, entrants):
        theirs = delete(table).where(table.c.player_id == player_id)
        connection.execute(theirs.where(table.c.tournament_id.in_(ended.correlate(None))))


def _reset_some(connection: Connection, server_id: int) -> bool:
    c, current = tournaments.c, servers.get(connection, server_id).board_set_id
    return _delete_some(connection, (c.server_id == server_id) & (c.board_set_id != current))


def _delete_some(connection: Connection, wanted: ColumnElement[bool]) -> bool:
    """One tournament may have ten thousand words, so those go first, in batches."""
    first = select(tournaments.c.id).where(wanted).limit(1)
    if (tournament_id := connection.scalar(first)) is None:
        return False
    if not erasures.delete_some(connection, words, words.c.tournament_id == tournament_id):
        erase(connection, tournaments, id=tournament_id)
    return connection.scalar(first) is not None
