"""A player's standing in one server, and what a round does to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from openskill.models import PlackettLuce

from bot.games.round import Record
from bot.games.seat import Seat
from scoring import score

PROVISIONAL_ROUNDS = 5
RATED_A_DAY = 5
"""How many rounds between one set of players count in a day."""

_MODEL = PlackettLuce()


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


def outcome(seat: Seat, seats: Sequence[Seat]) -> Record:
    """Return one round as a record: first alone is a win, and first with others is a tie."""
    if seat.place != 1:
        return Record(losses=1)
    return Record(wins=1) if sum(other.place == 1 for other in seats) == 1 else Record(ties=1)


def rate(standings: Sequence[Standing], seats: Sequence[Seat]) -> list[Standing]:
    """Return each player's standing after a round in which they had these seats."""
    teams = [[_MODEL.rating(each.mu, each.sigma)] for each in standings]
    rated = _MODEL.rate(teams, ranks=[float(seat.place or 0) for seat in seats])
    last = max(seat.place or 0 for seat in seats)
    after = []
    for standing, seat, (skill,) in zip(standings, seats, rated, strict=True):
        mu = skill.mu
        # The model can mark down a favourite who shares first place, and mark up an outsider who
        # shares last. Players would call either a bug.
        if last > 1 and seat.place in (1, last):
            mu = max(mu, standing.mu) if seat.place == 1 else min(mu, standing.mu)
        after.append(_tallied(replace(standing, mu=mu, sigma=skill.sigma), seat, seats))
    return after


def _tallied(standing: Standing, seat: Seat, seats: Sequence[Seat]) -> Standing:
    won, lost, tied = outcome(seat, seats)
    streak = 0 if lost else standing.streak + won
    words = [word for word in (standing.best_word, seat.word) if word]
    return replace(
        standing,
        name=seat.name,
        wins=standing.wins + won,
        losses=standing.losses + lost,
        ties=standing.ties + tied,
        streak=streak,
        best_streak=max(streak, standing.best_streak),
        best_word=max(words, key=score, default=None),
    )
