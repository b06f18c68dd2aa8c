"""Who wants to hear of the weekly tournament, and what is read from tournaments' seats."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Index, Row, Table, select

from bot.database import erasures
from bot.database.columns import key, metadata
from bot.database.dialects import insert_new
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.tournament import Tournament
from bot.play.match import Friendly
from bot.play.rack_scores import Sample
from bot.play.store import FORGOTTEN, RESET
from bot.play.tables import matches, seats
from bot.servers import bars
from bot.servers import store as servers
from bot.servers.server import Server

MOST_REMINDERS = 1_000

reminders = Table(
    "reminders",
    metadata,
    key("server_id"),
    key("player_id"),
    Index("reminders_by_person", "player_id"),
)


def set_reminder(connection: Connection, server_id: int, player_id: int, wanted: bool) -> None:
    erase(connection, reminders, server_id=server_id, player_id=player_id)
    if wanted:
        if len(_reminded(connection, server_id)) >= MOST_REMINDERS:
            raise mistakes.TooManyReminders(MOST_REMINDERS)
        row = {"server_id": server_id, "player_id": player_id}
        connection.execute(insert_new(connection, reminders), row)


def to_remind(connection: Connection, server_id: int) -> tuple[int, ...]:
    barred = set(connection.scalars(bars.ids_in(server_id)))
    return tuple(each for each in _reminded(connection, server_id) if each not in barred)


def _reminded(connection: Connection, server_id: int) -> Sequence[int]:
    query = select(reminders.c.player_id).filter_by(server_id=server_id)
    return connection.scalars(query.order_by(reminders.c.player_id)).all()


def places_of(connection: Connection, server_id: int, player_id: int) -> Sequence[int]:
    """Return a player's places in the tournaments that count in a server."""
    board_set_id = servers.get(connection, server_id).board_set_id
    theirs = select(seats.c.place).filter_by(
        player_id=player_id, rated_in=board_set_id, rated_on=Tournament.name
    )
    return connection.scalars(theirs.where(~erasures.of_person(player_id, seats.c.rated_at))).all()


def review_samples(
    connection: Connection, server: Server, player_id: int, own: bool, most: int
) -> list[Sample]:
    """A tournament that is under way counts too: that is when a moderator is asked to look."""
    whose = seats.c.player_id == player_id if own else seats.c.player_id != player_id
    query = (
        select(seats.c.seat_details)
        .join_from(matches, seats)
        .where(matches.c.server_id == server.id, matches.c.game == Tournament.name, whose)
        .where(~RESET, ~FORGOTTEN)
        .order_by(matches.c.id.desc())
        .limit(most)
    )
    return [
        Sample(each["millis"] / 1000, each["score"] == 100, each["rare"])
        for details in connection.scalars(query)
        for each in json.loads(details)["words"]
    ][:most]


def export(rows: Sequence[Row[Any]]) -> Export:
    sections: dict[str, list[dict[str, Any]]] = {"tournaments": [], "tournament_words": []}
    for row in rows:
        tournament, entrant = json.loads(row.details), json.loads(row.seat_details)
        words = {each["number"]: each["word"] for each in entrant["words"]}
        sections["tournaments"].append(
            {name: getattr(row, name) for name in ("id", "server_id", "channel_id", "name")}
            | {
                "stage": "voided" if row.friendly == Friendly.VOIDED else tournament["phase"],
                "joined_at": datetime.fromisoformat(entrant["joined_at"]),
                "total": sum(each["score"] for each in entrant["words"]),
                "place": entrant["place"],
                "word": row.word or words.get(tournament["number"]),
            }
        )
        sections["tournament_words"] += [{"tournament_id": row.id} | w for w in entrant["words"]]
    return {name: section for name, section in sections.items() if section}


def _export_reminders(connection: Connection, player_id: int) -> Export:
    rows = rows_of(connection, select(reminders).filter_by(player_id=player_id))
    return {"reminders": rows} if rows else {}


DATA_OWNER = DataOwner(
    (reminders,),
    _export_reminders,
    forget=lambda connection, player_id, now: erase(connection, reminders, player_id=player_id),
    purge_some=lambda connection, server_id: erasures.delete_some(
        connection, reminders, reminders.c.server_id == server_id
    ),
)
