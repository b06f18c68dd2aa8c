"""How many offers one person may leave waiting, and when an old round serves for a new."""

from collections.abc import Collection, Sequence
from datetime import datetime

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.round import Round
from bot.features.rounds.rules.solo import Solo
from bot.features.rounds.rules.table import Table
from bot.messaging.people import Place
from bot.play.match import Match

MOST_WAITING = 3

Rounds = Sequence[Match[Round]]


def twin_of(new: Round, place: Place, others: Rounds, now: datetime) -> Match[Round] | None:
    """Return the open round that this one would only repeat."""
    alike = [other for other in others if type(other.game) is type(new)]
    if isinstance(new, Solo):
        return max(alike, key=lambda other: other.game.host.begun, default=None)
    if isinstance(new, Duel) and new.seats[1:]:
        return _between_the_same_two(new, place, alike, now)
    for other in alike:
        round, here = other.game, other.place.channel_id == place.channel_id
        same_host = round.host.player_id == new.host.player_id
        if here and same_host and round.is_like(new) and round.has_room(now):
            return other
    return None


def table_to_share(
    new: Round, rivals: Collection[int], others: Rounds, now: datetime
) -> Match[Round] | None:
    """Return the table that a rematch joins, if one of the same players has already asked."""
    for other in others:
        round, player_id = other.game, new.host.player_id
        theirs = isinstance(round, Table) and round.host.player_id in (player_id, *rivals)
        if theirs and round.is_like(new) and (round.has_room(now) or round.seat_of(player_id)):
            return other
    return None


def require_room_for(new: Round, others: Rounds, now: datetime) -> None:
    waiting = [
        other
        for other in others
        if other.game.host.player_id == new.host.player_id and _is_waiting(other.game, now)
    ]
    if len(waiting) >= MOST_WAITING and _is_waiting(new, now):
        next_closes_at = min(other.game.closes_at for other in waiting)
        raise mistakes.TooManyOffers(MOST_WAITING, next_closes_at, _withdrawable(waiting))


def _between_the_same_two(
    new: Duel, place: Place, duels: Rounds, now: datetime
) -> Match[Round] | None:
    """A duel in another channel cannot serve instead, because its result would appear there."""
    players = {seat.player_id for seat in new.seats}
    theirs = [each for each in duels if {seat.player_id for seat in each.game.seats} == players]
    for other in theirs:
        if other.place.channel_id == place.channel_id:
            return other
    for other in theirs:
        round, is_own = other.game, other.game.host.player_id == new.host.player_id
        same_server = place.server_id and other.place.server_id == place.server_id
        if same_server or (is_own and _is_waiting(round, now)):
            raise mistakes.WaitingElsewhere(
                round.closes_at,
                _withdrawable([other]) if is_own else None,
                other.place.channel_id if same_server else None,
            )
    return None


def _withdrawable(waiting: Rounds) -> int | None:
    return min((each.id for each in waiting if not each.game.host.begun), default=None)


def _is_waiting(round: Round, now: datetime) -> bool:
    """Return whether nobody has yet taken up the offer."""
    taken_up = any(seat.begun for seat in round.seats[1:])
    return round.is_open and now < round.closes_at and not taken_up
