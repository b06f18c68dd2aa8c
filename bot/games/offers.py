"""Opening a round, and how many offers one person may leave waiting."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from bot.games import mistakes
from bot.games.people import Person, Place
from bot.games.round import Friendly, Kind, Round
from bot.games.seat import Seat
from scoring.words.rack import Rack

MOST_WAITING = 3
SEATING = {
    Kind.DUEL: timedelta(days=1),
    Kind.SOLO: timedelta(days=1),
    Kind.TABLE: timedelta(minutes=10),
}


def open_round(
    round_id: int, kind: Kind, people: Sequence[Person], place: Place, rack: Rack, now: datetime
) -> Round:
    """Return a new round with seats reserved for these people, the host first."""
    if place.alone and kind is not Kind.SOLO:
        raise mistakes.NobodyElseHere
    host, *guests = people
    if any(guest.id == host.id for guest in guests):
        raise mistakes.ChallengedSelf
    if any(guest.is_bot for guest in guests) and kind is not Kind.SOLO:
        raise mistakes.ChallengedBot
    return Round(
        round_id,
        kind,
        place.server_id,
        place.channel_id,
        place.can_post,
        rack,
        tuple(Seat(person.id, person.name) for person in people),
        closes_at=now + SEATING[kind],
        friendly=None if place.server_id else Friendly.NO_SERVER,
    )


def twin_of(new: Round, others: Sequence[Round], now: datetime) -> Round | None:
    """Return the waiting challenge between the same two people that makes this one needless.

    One that waits in another channel cannot stand in, because its result would appear there.
    """
    players = {seat.player_id for seat in new.seats}
    if len(players) != 2 or new.kind is not Kind.DUEL:
        return None
    for other in others:
        if _is_waiting(other, now) and {seat.player_id for seat in other.seats} == players:
            same_way = other.host.player_id == new.host.player_id
            if other.channel_id == new.channel_id:
                return other
            if same_way:
                raise mistakes.WaitingElsewhere(other.closes_at, _withdrawable([other]))
    return None


def require_room_for(new: Round, others: Sequence[Round], now: datetime) -> None:
    waiting = [
        other
        for other in others
        if other.host.player_id == new.host.player_id and _is_waiting(other, now)
    ]
    if len(waiting) >= MOST_WAITING and _is_waiting(new, now):
        next_closes_at = min(other.closes_at for other in waiting)
        raise mistakes.TooManyOffers(MOST_WAITING, next_closes_at, _withdrawable(waiting))


def _withdrawable(waiting: Sequence[Round]) -> int | None:
    return min((round.id for round in waiting if not round.host.saw_rack), default=None)


def _is_waiting(round: Round, now: datetime) -> bool:
    """Return whether nobody has yet taken up the offer."""
    taken_up = any(seat.saw_rack for seat in round.seats[1:])
    return round.is_open and now < round.closes_at and not taken_up
