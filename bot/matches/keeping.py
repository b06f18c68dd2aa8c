"""Handing over and erasing what matches leave behind."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, select, tuple_, update

from bot.database.dialects import lock
from bot.database.keeper import Export, Keeper, erase, rows_of
from bot.matches.changes import Changes, News
from bot.matches.tables import matches, moves, players, rivalries, seats, weeks
from bot.messaging import outbox

KEPT_FOR_REMATCH = timedelta(hours=1)
KEPT_UNSEEN = timedelta(days=2)

_STANDINGS = {"standings": players, "weeks": weeks, "head_to_head": rivalries}
_PERSONAL = (
    *("player_id", "word", "played_at", "deadline", "first_deadline"),
    *("rating_before", "rating_after", "rated_in"),
)
_ALL_SAID = matches.c.id.not_in(select(outbox.table.c.subject))


def keeper(changes: Changes) -> Keeper:
    """Return the keeper of every match. A game's own feature exports its seats."""

    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        lock(connection, player_id)
        playing = [match.id for match in changes.store.open_for(connection, [player_id])]
        lock(connection, *playing)
        for match_id in playing:
            changes.amend(connection, match_id, lambda game: game.forfeit(player_id, now), now)
        _erase_person(connection, player_id)

    tables = (matches, seats, moves, *_STANDINGS.values())
    return Keeper(tables, _export, forget, _reset, _purge)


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
    sections = {
        name: rows_of(connection, select(table).filter_by(player_id=player_id))
        for name, table in _STANDINGS.items()
    }
    made = select(*moves.c["match_id", "request_id", "kind", "made_at"]).where(_by(player_id))
    if logged := rows_of(connection, made.order_by(moves.c.request_id)):
        sections["moves"] = logged
    return sections


def _erase_person(connection: Connection, player_id: int) -> None:
    """Their seats stay, nameless, so that their opponents' matches and records are whole."""
    c = rivalries.c
    mirrors = connection.execute(select(c.rival_id, c.server_id).where(c.player_id == player_id))
    for_rivals = tuple_(c.player_id, c.server_id).in_([tuple(row) for row in mirrors])
    connection.execute(delete(rivalries).where(for_rivals, c.rival_id == player_id))
    erase(connection, *_STANDINGS.values(), player_id=player_id)
    connection.execute(update(moves).where(_by(player_id)).values(player_id=None))
    anonymous = update(seats).where(seats.c.player_id == player_id)
    connection.execute(anonymous.values(name="", **dict.fromkeys(_PERSONAL)))


def _by(player_id: int) -> ColumnElement[bool]:
    seated = select(seats.c.match_id).where(seats.c.player_id == player_id)
    return moves.c.match_id.in_(seated) & (moves.c.player_id == player_id)


def _reset(connection: Connection, server_id: int) -> None:
    erase(connection, *_STANDINGS.values(), server_id=server_id)
    finished = (matches.c.server_id == server_id) & matches.c.ended_at.is_not(None)
    waiting = outbox.table.c
    about_one = select(matches.c.id).where(matches.c.id == waiting.subject, finished).exists()
    connection.execute(delete(outbox.table).where(waiting.topic.in_(list(News)), about_one))
    connection.execute(delete(matches).where(finished))


def _purge(connection: Connection, server_id: int) -> None:
    erase(connection, matches, server_id=server_id)
