"""How many offers one person may leave waiting, and when an old one serves for a new."""

from collections.abc import Sequence
from datetime import datetime

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.table import Table
from bot.matches.match import Match

MOST_WAITING = 3


def twin_of(
    new: Round, channel_id: int, others: Sequence[Match[Round]], now: datetime
) -> Match[Round] | None:
    """Return the waiting challenge between the same two people that makes this one needless.

    One that waits in another channel cannot stand in, because its result would appear there.
    """
    players = {seat.player_id for seat in new.seats}
    if len(players) != 2 or not isinstance(new, Duel):
        return None
    for other in others:
        round = other.game
        if _is_waiting(round, now) and {seat.player_id for seat in round.seats} == players:
            if other.place.channel_id == channel_id:
                return other
            if round.host.player_id == new.host.player_id:
                raise mistakes.WaitingElsewhere(round.closes_at, _withdrawable([other]))
    return None


def seating_table(others: Sequence[Match[Round]], now: datetime) -> Match[Round] | None:
    tables = (other for other in others if isinstance(other.game, Table))
    return next((table for table in tables if now < table.game.closes_at), None)


def require_room_for(new: Round, others: Sequence[Match[Round]], now: datetime) -> None:
    waiting = [
        other
        for other in others
        if other.game.host.player_id == new.host.player_id and _is_waiting(other.game, now)
    ]
    if len(waiting) >= MOST_WAITING and _is_waiting(new, now):
        next_closes_at = min(other.game.closes_at for other in waiting)
        raise mistakes.TooManyOffers(MOST_WAITING, next_closes_at, _withdrawable(waiting))


def _withdrawable(waiting: Sequence[Match[Round]]) -> int | None:
    return min((match.id for match in waiting if not match.game.host.begun), default=None)


def _is_waiting(round: Round, now: datetime) -> bool:
    """Return whether nobody has yet taken up the offer."""
    taken_up = any(seat.begun for seat in round.seats[1:])
    return round.is_open and now < round.closes_at and not taken_up
