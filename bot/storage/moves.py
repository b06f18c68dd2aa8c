"""Opening a round and making a move in it, each under the locks that make it happen once.

Locks are taken in one order: people, then a round, then a server.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from bot.games import offers
from bot.games.round import Friendly, Kind, Round, State
from bot.storage import results, rounds, servers
from bot.storage.dialects import lock


class Moved(NamedTuple):
    round: Round
    changed: bool
    """Whether this call made the news, which leaves its caller to publish it."""


def open_round(connection: Connection, new: Round, now: datetime, rematch: bool = False) -> Round:
    """Store a new round and return it, or return the one that already serves its purpose."""
    people = [seat.player_id for seat in new.seats if seat.player_id]
    # Not the bot, which has already played, and sits in every solo round there is.
    invited = [seat.player_id for seat in new.seats if seat.player_id and not seat.saw_rack]
    lock(connection, *invited, new.channel_id)
    if repeat := rounds.find(connection, new.id):
        return repeat
    if rematch and new.kind is Kind.TABLE:
        for other in rounds.open_in(connection, new.channel_id):
            if other.kind is Kind.TABLE and now < other.closes_at:
                return other
    others = rounds.open_for(connection, invited)
    if twin := offers.twin_of(new, others, now):
        return twin
    offers.require_room_for(new, others, now)
    if new.server_id and not servers.get(connection, new.server_id).boards:
        new = replace(new, friendly=new.friendly or Friendly.BOARDS_OFF)
    if len(people) == 2:
        new = replace(new, score=results.rivalry(connection, new.server_id, *people))
    rounds.save(connection, new, now)
    return new


def move(
    connection: Connection, round_id: int, change: Callable[[Round], Round], now: datetime
) -> Moved:
    """Apply a change to a round. If that ends it, the result is recorded in the same breath."""
    lock(connection, round_id)
    before = rounds.get(connection, round_id)
    after = change(before)
    if after == before:
        return Moved(before, False)
    if before.is_open and after.state is State.REVEALED:
        after = results.record(connection, after, now)
    rounds.save(connection, after, now)
    return Moved(after, True)


def attend(connection: Connection, round_id: int, now: datetime, forgiven_until: datetime) -> Moved:
    """Enforce a due round's deadlines, or take a turn at announcing its result."""
    round, changed = move(connection, round_id, lambda round: round.at(now, forgiven_until), now)
    if changed:
        return Moved(round, True)
    if round.is_open:
        rounds.save(connection, round, now)  # Seating has closed: wait for the clocks instead.
        return Moved(round, True)
    return Moved(round, rounds.claim_announcement(connection, round, now))
