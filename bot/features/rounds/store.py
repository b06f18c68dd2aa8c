"""What rounds ask of the stored matches."""

import json
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select

from bot.database.dialects import lock
from bot.database.personal_data import Export, rows_of
from bot.features.rounds.rules import mistakes, offers
from bot.features.rounds.rules.duel import Duel, series_after
from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.table import Table
from bot.matches.changes import Admit
from bot.matches.game import State
from bot.matches.kind import Amend
from bot.matches.match import Match
from bot.matches.store import FORGOTTEN, RESET, Logged, Store, log, requests_of
from bot.matches.tables import matches, seats
from bot.messaging.people import Place
from bot.messaging.request import Request
from bot.servers import preferences

_NEXT_ROUND = "next round"


def admitting(new: Round, place: Place, now: datetime, calling: Collection[int] = ()) -> Admit:
    """Return the check that keeps a new round to the limits on offers."""

    def admit(connection: Connection, store: Store) -> Match[Round] | None:
        if calling and isinstance(new, Table):
            here = store.open_in(connection, place.channel_id)
            if table := offers.table_to_share(new, calling, here, now):
                return table
        invited = {s.player_id: s.name for s in new.seats if s.player_id and not s.begun}
        others = [
            each
            for each in store.open_for(connection, list(invited))
            if isinstance(each.game, Round)
        ]
        if twin := offers.twin_of(new, place, others, now):
            return twin
        for guest in list(invited)[1:]:
            if not preferences.of(connection, [guest])[guest].challenges:
                raise mistakes.NotTakingChallenges(invited[guest])
        offers.require_room_for(new, others, now)
        return None

    return admit


def following(last: Match[Duel], request: Request, admit: Admit) -> Admit:
    """Return the check that gives a round of a series one successor, so no loss is replayed."""

    def follow(connection: Connection, store: Store) -> Match[Round] | None:
        lock(connection, last.id)
        if series_after(store.get(connection, last.id)) != series_after(last):
            raise mistakes.SeriesMovedOn  # A void has come between.
        for successor in store.several(connection, requests_of(connection, last.id, _NEXT_ROUND)):
            if successor.is_open:
                return successor
            if successor.game.state is State.REVEALED:
                raise mistakes.SeriesMovedOn
        if twin := admit(connection, store):
            return twin
        log(
            connection, Logged(last.id, request.id, request.author.id, _NEXT_ROUND, request.sent_at)
        )
        return None

    return follow


def take_win_out_of_series(connection: Connection, amend: Amend, voided: Match[Duel]) -> None:
    """Correct the score that each later round of a voided round's series began with."""
    winners = [seat.player_id for seat, result in voided.placed if result.place == 1]
    if len(winners) > 1:
        return
    later = requests_of(connection, voided.id, _NEXT_ROUND)
    while later:
        match_id = later.pop(0)
        amend(match_id, lambda duel: duel.without_win_by(winners[0]))
        later += requests_of(connection, match_id, _NEXT_ROUND)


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
        .where(seats.c.player_id == player_id, matches.c.game.in_(games), ~RESET, ~FORGOTTEN)
        .order_by(matches.c.id)
    )
    rounds = rows_of(connection, query)
    for row in rounds:
        row |= _rack_of(row)
    return {"rounds": rounds}


def _rack_of(row: dict[str, Any]) -> dict[str, str | None]:
    """Return any twist, and the rack unless it is still secret."""
    details = json.loads(row["rack"])
    shown = ("rack", "twist", "key") if row["state"] == State.REVEALED else ("twist",)
    return {"rack": None} | {name: details[name] for name in shown if name in details}
