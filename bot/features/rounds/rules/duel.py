"""A round for two: a challenge, or an offer to the first taker. It may be one of a series."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple, Self

from bot.features.rounds.rules import mistakes
from bot.features.rounds.rules.round import Round
from bot.messaging.people import Person
from bot.play.game import State
from bot.play.match import Friendly, Match
from scoring import Rack

LENGTHS = (3, 5, 7)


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

    name = "duel"

    @classmethod
    def offered(cls, rack: Rack, people: Sequence[Person], now: datetime) -> Self:
        host, *guests = people
        if any(guest.id == host.id for guest in guests):
            raise mistakes.ChallengedSelf
        if any(guest.is_bot for guest in guests):
            raise mistakes.ChallengedBot
        return super().offered(rack, people, now)

    def without_win_by(self, player_id: int | None) -> Self:
        """Return this round once a moderator has voided an earlier one that this player won."""
        assert self.series
        if player_id == self.host.player_id:
            return replace(self, series=self.series._replace(wins=self.series.wins - 1))
        return replace(self, series=self.series._replace(losses=self.series.losses - 1))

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
