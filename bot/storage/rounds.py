"""Rounds and their seats, in and out of the tables."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import fields
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, bindparam, select, update

from bot.games.mistakes import NoSuchRound
from bot.games.round import Friendly, Kind, Level, Record, Round, State
from bot.games.seat import Seat, Turn
from bot.storage.dialects import put
from bot.storage.shards import Shards
from bot.storage.tables import rounds, seats
from scoring.words.rack import Rack

ANNOUNCING = timedelta(seconds=10)
"""How long whoever ends a round has to announce it, before the sweep tries too."""
LONGEST_RETRY = timedelta(minutes=10)

_SEAT_FIELDS = [field.name for field in fields(Seat)]
_WHOLE = select(rounds, seats).join_from(rounds, seats).order_by(rounds.c.id, seats.c.position)
_BY_ID = _WHOLE.where(rounds.c.id == bindparam("round_id"))


def find(connection: Connection, round_id: int) -> Round | None:
    rows = connection.execute(_BY_ID, {"round_id": round_id}).all()
    return _round_of(rows) if rows else None


def get(connection: Connection, round_id: int) -> Round:
    round = find(connection, round_id)
    if round is None:
        raise NoSuchRound
    return round


def open_for(connection: Connection, player_ids: Collection[int | None]) -> list[Round]:
    """Return the open rounds in which any of these people has a seat."""
    theirs = seats.alias()
    unrated = select(theirs.c.round_id).where(
        theirs.c.player_id.in_(player_ids), theirs.c.rated_in.is_(None)
    )
    return _open(connection, rounds.c.id.in_(unrated))


def open_in(connection: Connection, channel_id: int) -> list[Round]:
    return _open(connection, rounds.c.channel_id == channel_id, rounds.c.due_at.is_not(None))


def due(connection: Connection, now: datetime, shards: Shards, limit: int) -> list[int]:
    """Return the rounds with a deadline to enforce or a result to announce, oldest first."""
    query = select(rounds.c.id).where(rounds.c.due_at <= now, shards.cover(rounds.c.server_id))
    return list(connection.scalars(query.order_by(rounds.c.due_at).limit(limit)))


def save(connection: Connection, round: Round, now: datetime) -> None:
    row = {
        "id": round.id,
        "kind": round.kind.value,
        "server_id": round.server_id,
        "channel_id": round.channel_id,
        "can_post": round.can_post,
        "rack": round.rack.tiles,
        "closes_at": round.closes_at,
        "state": round.state.value,
        "ended_at": round.ended_at,
        "friendly": round.friendly and round.friendly.value,
        "host_wins": round.score.wins,
        "host_losses": round.score.losses,
        "host_ties": round.score.ties,
        "level": round.level and round.level.value,
        "announced": round.announced,
        "due_at": _due_at(round, now),
    }
    put(connection, rounds, [row])
    put(connection, seats, [_seat_row(round, *seat) for seat in enumerate(round.seats)])


def remember_offer(connection: Connection, round_id: int, message_id: int) -> None:
    connection.execute(update(rounds).where(rounds.c.id == round_id).values(offer_id=message_id))


def claim_announcement(connection: Connection, round: Round, now: datetime) -> bool:
    """Return whether it is the caller's turn to announce. Turns grow further apart."""
    wait = min(LONGEST_RETRY, max(ANNOUNCING, (now - (round.ended_at or now)) / 2))
    claim = update(rounds).where(rounds.c.id == round.id, rounds.c.due_at <= now)
    return connection.execute(claim.values(due_at=now + wait)).rowcount == 1


def mark_announced(connection: Connection, round_id: int, announced: bool = True) -> bool:
    """Return whether this call changed the mark."""
    mark = update(rounds).where(rounds.c.id == round_id, rounds.c.announced != announced)
    return connection.execute(mark.values(announced=announced, due_at=None)).rowcount == 1


def _due_at(round: Round, now: datetime) -> datetime | None:
    if round.is_open:
        return round.next_event(now)
    return now + ANNOUNCING if round.can_post and not round.announced else None


def _open(connection: Connection, *conditions: ColumnElement[bool]) -> list[Round]:
    by_round = defaultdict(list)
    for row in connection.execute(_WHOLE.where(rounds.c.state == State.OPEN.value, *conditions)):
        by_round[row.id].append(row)
    return [_round_of(rows) for rows in by_round.values()]


def _seat_row(round: Round, position: int, seat: Seat) -> dict[str, Any]:
    rated = seat.rating_after is not None
    return vars(seat) | {
        "round_id": round.id,
        "position": position,
        "turn": seat.turn.value,
        "rated_in": round.server_id if rated else None,
        "rated_at": round.ended_at if rated else None,
    }


def _round_of(rows: Sequence[Row[Any]]) -> Round:
    first = rows[0]
    return Round(
        id=first.id,
        kind=Kind(first.kind),
        server_id=first.server_id,
        channel_id=first.channel_id,
        can_post=first.can_post,
        rack=Rack(first.rack),
        seats=tuple(map(_seat_of, rows)),
        closes_at=first.closes_at,
        state=State(first.state),
        ended_at=first.ended_at,
        friendly=Friendly(first.friendly) if first.friendly else None,
        score=Record(first.host_wins, first.host_losses, first.host_ties),
        level=Level(first.level) if first.level else None,
        offer_id=first.offer_id,
        announced=first.announced,
    )


def _seat_of(row: Row[Any]) -> Seat:
    stored = {name: getattr(row, name) for name in _SEAT_FIELDS}
    stored["turn"] = Turn(row.turn)
    return Seat(**stored)
