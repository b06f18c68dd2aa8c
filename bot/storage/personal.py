"""One person's data: handing it over, and erasing it."""

from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, case, delete, select, tuple_, update

from bot.games.round import Round, State
from bot.storage import moves, tables
from bot.storage import rounds as stored_rounds
from bot.storage.dialects import lock, take_time
from bot.storage.tables import rivalries, rounds, seats

_OWN_TABLES = {
    "standings": tables.players,
    "weeks": tables.weeks,
    "head_to_head": rivalries,
    "daily": tables.attempts,
    "daily_boards": tables.entries,
}


def export(connection: Connection, player_id: int) -> dict[str, list[dict[str, Any]]]:
    """Return everything stored about a person. It holds no rack or word that is still secret."""
    played = (
        select(
            *rounds.c["id", "kind", "server_id", "channel_id", "state", "ended_at"],
            case((rounds.c.state == State.REVEALED.value, rounds.c.rack)).label("rack"),
            *seats.c["name", "turn", "deadline", "word", "place", "rating_before", "rating_after"],
        )
        .join_from(seats, rounds)
        .where(seats.c.player_id == player_id)
        .order_by(rounds.c.id)
    )
    queries: dict[str, Select[*tuple[Any, ...]]] = {
        name: select(table).where(table.c.player_id == player_id)
        for name, table in _OWN_TABLES.items()
    }
    return {
        name: [row._asdict() for row in connection.execute(query)]
        for name, query in (queries | {"rounds": played}).items()
    }


def forget(connection: Connection, player_id: int, now: datetime) -> list[Round]:
    """Forfeit a person's open rounds, erase them everywhere, and return what they became.

    Their seats stay, nameless, so that their opponents' rounds and records are whole.
    """
    take_time(connection)
    lock(connection, player_id)

    def forfeit(round: Round) -> Round:
        return round.forfeit(player_id, now)

    forfeited = [round.id for round in stored_rounds.open_for(connection, [player_id])]
    lock(connection, *forfeited)
    for round_id in forfeited:
        moves.move(connection, round_id, forfeit, now)

    c = rivalries.c
    mirrors = connection.execute(select(c.rival_id, c.server_id).where(c.player_id == player_id))
    for_rivals = tuple_(c.player_id, c.server_id).in_([tuple(row) for row in mirrors])
    connection.execute(delete(rivalries).where(for_rivals, c.rival_id == player_id))
    for table in _OWN_TABLES.values():
        connection.execute(delete(table).where(table.c.player_id == player_id))
    erased = (
        "player_id",
        "word",
        "move_id",
        "deadline",
        "rating_before",
        "rating_after",
        "rated_in",
    )
    anonymous = update(seats).where(seats.c.player_id == player_id)
    connection.execute(anonymous.values(name="", **dict.fromkeys(erased)))
    return [stored_rounds.get(connection, round_id) for round_id in forfeited]
