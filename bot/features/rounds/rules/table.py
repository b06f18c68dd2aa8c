"""A round for a crowd, which anyone may join for a while."""

from datetime import datetime, timedelta
from typing import Self

from bot.features.rounds.rules.round import Round

SEATING_MINUTES = 10


class Table(Round):
    name = "table"
    capacity = 10
    seating = timedelta(minutes=SEATING_MINUTES)

    def forfeit(self, player_id: int, now: datetime) -> Self:
        seat = self.find(player_id)
        if (
            seat is None
            or not self.is_open
            or all(other is self.host for other in self.contestants)
        ):
            return super().forfeit(player_id, now)
        # Seating closes, or they could sit down again, knowing the rack.
        return self._put_out(seat)._closed(now) if seat.begun else self
