"""A round for a crowd, which anyone may join for a while."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Self

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.round import Round

SEATING_MINUTES = 10
LONGEST_SEATING = timedelta(days=3)
MOST_SEATS = 10

_MINUTE = timedelta(minutes=1)


@dataclass(frozen=True, kw_only=True)
class Table(Round):
    capacity: int = MOST_SEATS
    minutes_open: int = SEATING_MINUTES

    name = "table"
    seating = timedelta(minutes=SEATING_MINUTES)

    def seating_up_to(self, seats: int) -> Self:
        if not 2 <= seats <= MOST_SEATS:
            raise mistakes.CannotSeat(seats, MOST_SEATS)
        return replace(self, capacity=seats)

    def open_for(self, length: timedelta) -> Self:
        """Return a newly offered table, with its seating open for this long."""
        if not _MINUTE <= length <= LONGEST_SEATING:
            raise mistakes.OddSeatingTime(LONGEST_SEATING.days)
        closes_at = self.closes_at - self.seating + length
        return replace(self, closes_at=closes_at, minutes_open=length // _MINUTE)

    @property
    def waits_for_everybody(self) -> bool:
        """Whether the host asked for extra time, so that nobody else may cut the wait short."""
        return self.minutes_open > SEATING_MINUTES

    def reveal(self, player_id: int, now: datetime, manages: bool = False) -> Self:
        if self.is_open and self.waits_for_everybody and player_id != self.host.player_id:
            raise mistakes.OnlyTheHostReveals
        return super().reveal(player_id, now, manages)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        seat = self.seat_of(player_id)
        if seat is None or all(other is self.host for other in self.contestants):
            return super().forfeit(player_id, now, forgotten)
        if not seat.begun:
            return self
        table = self._forfeited(seat, now)
        # With no id on their seat they could take another, knowing the rack, so seating closes.
        return table._closed(now) if forgotten else table._ended_if_done(now)

    @property
    def _terms(self) -> tuple[object, ...]:
        return *super()._terms, self.minutes_open
