"""What rounds ask of the stored matches."""

import json
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from bot.database.keeper import Export, rows_of
from bot.features.rounds.rules import offers
from bot.features.rounds.rules.round import Round
from bot.matches.changes import Admit
from bot.matches.game import State
from bot.matches.match import Match
from bot.matches.store import Store
from bot.matches.tables import matches, seats


def admitting(new: Round, channel_id: int, now: datetime, shares_table: bool) -> Admit:
    """Return the check that keeps a new round to the limits on offers."""

    def admit(connection: Connection, store: Store) -> Match[Round] | None:
        if shares_table and (
            table := offers.seating_table(store.open_in(connection, channel_id), now)
        ):
            return table
        invited = [seat.player_id for seat in new.seats if seat.player_id and not seat.begun]
        others = [
            each for each in store.open_for(connection, invited) if isinstance(each.game, Round)
        ]
        if twin := offers.twin_of(new, channel_id, others, now):
            return twin
        offers.require_room_for(new, others, now)
        return None

    return admit


def export(games: Iterable[str], connection: Connection, player_id: int) -> Export:
    query = (
        select(
            matches.c.id,
            matches.c.game.label("kind"),
            *matches.c["server_id", "channel_id", "state", "ended_at"],
            matches.c.details.label("rack"),
            *seats.c["name", "turn", "deadline", "word", "place", "rating_before", "rating_after"],
        )
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, matches.c.game.in_(games))
        .order_by(matches.c.id)
    )
    return {"rounds": [row | {"rack": _rack_of(row)} for row in rows_of(connection, query)]}


def _rack_of(row: dict[str, Any]) -> str | None:
    """Return the rack, unless it is still secret."""
    return json.loads(row["rack"])["rack"] if row["state"] == State.REVEALED else None
