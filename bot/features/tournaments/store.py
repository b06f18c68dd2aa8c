"""Who wants to hear of the weekly tournament, and what is read from tournaments' seats."""

import json
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, select

from bot.database import erasures
from bot.database.personal_data import Export
from bot.features.tournaments.rules.tournament import Tournament
from bot.messaging.people import Place
from bot.play.match import Friendly, Match
from bot.play.rack_scores import Sample
from bot.play.store import FORGOTTEN, RESET, MatchStore
from bot.play.tables import matches, seats
from bot.servers.reminders import Reminders
from bot.servers.server import Server

REMINDERS = Reminders("reminders")


def places_of(connection: Connection, server: Server, player_id: int) -> Sequence[int]:
    """Return a player's places in the tournaments that count in a server."""
    theirs = select(seats.c.place).filter_by(
        player_id=player_id, rated_in=server.board_set_id, rated_on=Tournament.name
    )
    return connection.scalars(theirs.where(~erasures.of_person(player_id, seats.c.rated_at))).all()


def last_finished(
    connection: Connection, store: MatchStore, place: Place
) -> Match[Tournament] | None:
    here = select(matches.c.id).filter_by(
        server_id=place.server_id, channel_id=place.channel_id, game=Tournament.name
    )
    latest = here.where(matches.c.ended_at.is_not(None)).order_by(matches.c.id.desc()).limit(1)
    match_id = connection.scalar(latest)
    return None if match_id is None else store.find(connection, match_id)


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
