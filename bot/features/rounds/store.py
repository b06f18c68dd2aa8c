"""Rounds' queries: the limits on offers, a series' later rounds, exports and reviews."""

import json
from collections.abc import Collection, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row

from bot.database.dialects import lock
from bot.database.personal_data import Export
from bot.features.rounds.rules import mistakes, offers
from bot.features.rounds.rules.duel import Duel, series_after
from bot.features.rounds.rules.round import CLOCK, Round
from bot.features.rounds.rules.table import Table
from bot.messaging.people import Place
from bot.messaging.request import Request
from bot.play.changes import Admit
from bot.play.game import State
from bot.play.game_type import Amend
from bot.play.match import Match
from bot.play.moderation import latest_counted
from bot.play.rack_scores import Sample, sample_of
from bot.play.seat import Seat
from bot.play.store import LoggedMove, MatchStore, log_move, requests_of
from bot.play.tables import matches
from bot.servers import preferences
from bot.servers.server import Server

_NEXT_ROUND = "next round"
_EXPORTED = (
    *("id", "server_id", "channel_id", "state", "ended_at"),
    *("name", "turn", "deadline", "word", "place", "rating_before", "rating_after"),
)


def admitting(new: Round, place: Place, now: datetime, calling: Collection[int] = ()) -> Admit:
    """Return the check that keeps a new round to the limits on offers."""

    def admit(connection: Connection, store: MatchStore) -> Match[Round] | None:
        if calling and isinstance(new, Table):
            here = store.open_in(connection, place.channel_id, Table)
            if table := offers.table_to_share(new, calling, here, now):
                return table
        invited = {s.player_id: s.name for s in new.seats if s.player_id and not s.begun}
        others = store.open_for(connection, list(invited), Round)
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

    def follow(connection: Connection, store: MatchStore) -> Match[Round] | None:
        lock(connection, last.id)
        if series_after(store.get(connection, last.id)) != series_after(last):
            raise mistakes.SeriesMovedOn  # A void has come between.
        successor_ids = requests_of(connection, last.id, _NEXT_ROUND)
        for successor in store.where(connection, matches.c.id.in_(successor_ids)):
            if successor.is_open:
                return successor
            if successor.game.state is State.REVEALED:
                raise mistakes.SeriesMovedOn
        if twin := admit(connection, store):
            return twin
        move = LoggedMove(last.id, request.id, request.author.id, _NEXT_ROUND, request.sent_at)
        log_move(connection, move)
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


def export(rows: Sequence[Row[Any]]) -> Export:
    return {
        "rounds": [
            {"kind": row.game} | {name: getattr(row, name) for name in _EXPORTED} | _rack_of(row)
            for row in rows
        ]
    }


def _rack_of(row: Row[Any]) -> dict[str, str | None]:
    """Return any twist, and the rack unless it is still secret."""
    rack, revealed = json.loads(row.details)["rack"], row.state == State.REVEALED
    facts = ("twist", "key", "wild") if revealed else ("twist",)
    shown = {name: rack[name] for name in facts if rack.get(name)}
    return {"rack": rack["tiles"] if revealed else None} | shown


def review_samples(
    store: MatchStore, connection: Connection, server: Server, player_id: int, own: bool, most: int
) -> list[Sample]:
    match_ids = latest_counted(connection, server, player_id if own else None, most)
    return [
        sample_of(match.game.rack, seat.word, _time_taken(seat))
        for match in store.where(connection, matches.c.id.in_(match_ids), rules=Round)
        for seat in match.game.seats
        if seat.word and seat.player_id and (seat.player_id == player_id) is own
    ][-most:]


def _time_taken(seat: Seat) -> timedelta | None:
    return CLOCK - (seat.deadline - seat.played_at) if seat.played_at and seat.deadline else None
