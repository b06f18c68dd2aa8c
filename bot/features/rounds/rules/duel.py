"""A round for two: a challenge, or an offer to the first taker. It may be one of a series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.round import Round
from bot.messaging.people import Person
from bot.play.game import State
from bot.play.match import Friendly, Match
from bot.play.seat import Excused, Seat
from scoring import Rack

LENGTHS = (3, 5, 7)
REMINDER = timedelta(hours=12)
"""How long before a challenge lapses it is mentioned again: by day, if it was made in the night."""


class Series(NamedTuple):
    best_of: int
    wins: int = 0
    """The host's wins."""
    losses: int = 0
    number: int = 1
    """The next round's number. A tied round counts for nobody, so this may pass `best_of`."""

    @property
    def is_decided(self) -> bool:
        return 2 * max(self.wins, self.losses) > self.best_of

    @property
    def turned(self) -> "Series":
        """The same series, with the other player as host."""
        return self._replace(wins=self.losses, losses=self.wins)


def series_of(best_of: int) -> Series | None:
    if best_of not in (1, *LENGTHS):
        raise mistakes.OddSeries(LENGTHS)
    return Series(best_of) if best_of > 1 else None


@dataclass(frozen=True, kw_only=True)
class Duel(Round):
    series: Series | None = None
    """The series as it stood before this round."""
    reminded: bool = False

    name = "duel"

    @classmethod
    def offered(cls, rack: Rack, people: Sequence[Person], now: datetime) -> Self:
        host, *guests = people
        if any(guest.id == host.id for guest in guests):
            raise mistakes.ChallengedSelf
        if any(guest.is_bot for guest in guests):
            raise mistakes.ChallengedBot
        return super().offered(rack, people, now)

    @property
    def awaited(self) -> Seat | None:
        """The player of an open challenge who has yet to press Play, the challenged one first."""
        waiting = (seat for seat in reversed(self.seats) if not seat.begun)
        return next(waiting, None) if self.is_open and self.seats[1:] else None

    @property
    def notice(self) -> str | None:
        return "reminder" if self.reminded and self.awaited else None

    def next_change(self, now: datetime) -> datetime:
        return min(filter(None, (super().next_change(now), self._remind_at(now))))

    def at(self, now: datetime, excused: Excused) -> Self:
        duel, remind_at = super().at(now, excused), self._remind_at(now)
        return replace(duel, reminded=True) if remind_at and remind_at <= now else duel

    def without_win_by(self, player_id: int | None) -> Self:
        """Return this round once a moderator has voided an earlier one that this player won."""
        assert self.series
        if player_id == self.host.player_id:
            return replace(self, series=self.series._replace(wins=self.series.wins - 1))
        return replace(self, series=self.series._replace(losses=self.series.losses - 1))

    def _remind_at(self, now: datetime) -> datetime | None:
        is_owed = self.awaited and not self.reminded and now < self.closes_at
        return self.closes_at - REMINDER if is_owed else None

    @property
    def _terms(self) -> tuple[object, ...]:
        return *super()._terms, self.series and self.series.best_of


def series_after(match: Match[Round]) -> Series | None:
    """Return the series as this round leaves it. A voided round counts for nobody."""
    duel = match.game
    if not isinstance(duel, Duel) or duel.series is None:
        return None
    if duel.state is not State.REVEALED:
        return duel.series
    best_of, wins, losses, number = duel.series
    if match.friendly is not Friendly.VOIDED:
        host, guest = map(duel.places().__getitem__, (0, 1))
        wins, losses = wins + (host < guest), losses + (host > guest)
    return Series(best_of, wins, losses, number + 1)
