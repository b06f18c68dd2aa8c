"""A player's standing in one server, and what a match does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from openskill.models import PlackettLuce

from bot.matches.seat import Seat
from scoring import score

PROVISIONAL_ROUNDS = 5

_MODEL = PlackettLuce()


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


@dataclass(frozen=True)
class Standing:
    name: str
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    wins: int = 0
    losses: int = 0
    ties: int = 0
    streak: int = 0
    best_streak: int = 0
    best_word: str | None = None

    @property
    def rating(self) -> int:
        return round(1000 + 40 * (self.mu - 25))

    @property
    def record(self) -> Record:
        return Record(self.wins, self.losses, self.ties)

    @property
    def provisional(self) -> bool:
        return sum(self.record) < PROVISIONAL_ROUNDS


def outcome(place: int, places: Sequence[int]) -> Record:
    """Return one match as a record: first alone is a win, and first with others is a tie."""
    if place != 1:
        return Record(losses=1)
    return Record(wins=1) if places.count(1) == 1 else Record(ties=1)


def rate(
    standings: Sequence[Standing], seats: Sequence[Seat], places: Sequence[int]
) -> list[Standing]:
    """Return each player's standing after a match in which they had these seats and places."""
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in standings]
    rated = _MODEL.rate(teams, ranks=list(map(float, places)))
    last = max(places)
    after = []
    for standing, seat, place, (skill,) in zip(standings, seats, places, rated, strict=True):
        mu = skill.mu
        # The model can mark down a favourite who shares first place, and mark up an outsider who
        # shares last. Players would call either a bug.
        if last > 1 and place in (1, last):
            mu = max(mu, standing.mu) if place == 1 else min(mu, standing.mu)
        skilled = replace(standing, mu=mu, sigma=skill.sigma)
        after.append(_with_outcome(skilled, seat, outcome(place, places)))
    return after


def _with_outcome(standing: Standing, seat: Seat, record: Record) -> Standing:
    streak = 0 if record.losses else standing.streak + record.wins
    words = [word for word in (standing.best_word, seat.word) if word]
    return replace(
        standing,
        name=seat.name,
        wins=standing.wins + record.wins,
        losses=standing.losses + record.losses,
        ties=standing.ties + record.ties,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
        best_word=max(words, key=score, default=None),
    )
