"""A round for a crowd, which anyone may join for a while."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.round import Round

SEATING_MINUTES = 10
MOST_SEATS = 10


@dataclass(frozen=True, kw_only=True)
class Table(Round):
    capacity: int = MOST_SEATS

    name = "table"
    seating = timedelta(minutes=SEATING_MINUTES)

    def seating_up_to(self, seats: int) -> Self:
        if not 2 <= seats <= MOST_SEATS:
            raise mistakes.CannotSeat(seats, MOST_SEATS)
        return replace(self, capacity=seats)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        seat = self.seat_of(player_id)
        if seat is None or all(other is self.host for other in self.contestants):
            return super().forfeit(player_id, now, forgotten)
        if not seat.begun:
            return self
        table = self._forfeited(seat, now)
        # With no id on their seat they could take another, knowing the rack, so seating closes.
        return table._closed(now) if forgotten else table._ended_if_done(now)
