"""A player's standing in one server, and what a match does to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from statistics import fmean

from bot.play.match import Record
from bot.play.seat import Seat
from scoring import Hand, score
from scoring.ladder import WORDS
from scoring.words.census import strings_beaten, strings_in
from scoring.words.folders import DEFAULT

PROVISIONAL_ROUNDS = 5

_SCALE = 40
_Skill = tuple[float, float]
"""The model's mu and sigma."""


@dataclass(frozen=True)
class Standing:
    """One player's rating and record on one board."""

    name: str
    mu: float = 25.0
    sigma: float = 25 / 3
    wins: int = 0
    losses: int = 0
    ties: int = 0
    streak: int = 0
    best_streak: int = 0
    best_word: str | None = None
    mid_table: int = 0
    """Finishes that were neither first nor last."""
    best_language: str = DEFAULT

    @property
    def best_hand(self) -> Hand | None:
        return score(self.best_word, language=self.best_language) if self.best_word else None

    @property
    def rating(self) -> int:
        return round(1000 + _SCALE * (self.mu - 25))

    @property
    def record(self) -> Record:
        return Record(self.wins, self.losses, self.ties)

    @property
    def played(self) -> int:
        return sum(self.record) + self.mid_table

    @property
    def provisional(self) -> bool:
        return self.played < PROVISIONAL_ROUNDS


def outcome(place: int, places: Sequence[int]) -> Record:
    """Return one match as a record. First wins, shared or not; last loses; between is neither."""
    first, last = place == min(places), place == max(places)
    return Record(int(first and not last), int(last and not first), int(first and last))


def rate(
    standings: Sequence[Standing], seats: Sequence[Seat], places: Sequence[int]
) -> list[Standing]:
    """Return each player's standing after a match in which they had these seats and places.

    A table counts as the average of a duel with each other player. Rated whole, the model pays
    those who share first place less than the player behind them.
    """
    duels: list[list[_Skill]] = [[] for _ in standings]
    for a, b in combinations(range(len(standings)), 2):
        first, second = _duel(standings[a], places[a], standings[b], places[b])
        duels[a].append(first)
        duels[b].append(second)
    after = []
    for standing, seat, place, skills in zip(standings, seats, places, duels, strict=True):
        mu, sigma = map(fmean, zip(*skills, strict=True))
        record = outcome(place, places)
        # The model can mark down a favourite who shares first place, and mark up an outsider who
        # shares last. Players would call either a bug.
        if record.wins or record.losses:
            mu = max(mu, standing.mu) if record.wins else min(mu, standing.mu)
        rated = replace(standing, name=seat.name, mu=mu, sigma=sigma)
        after.append(_with_outcome(rated, seat.hand, record))
    return after


def without(standing: Standing, record: Record, gain: int) -> Standing:
    """Return a standing less one match's record, and the rating that it gained."""
    return replace(
        standing,
        mu=standing.mu - gain / _SCALE,
        wins=standing.wins - record.wins,
        losses=standing.losses - record.losses,
        ties=standing.ties - record.ties,
        mid_table=standing.mid_table - (not any(record)),
    )


def recounted(played: Iterable[tuple[Hand | None, Record]]) -> Standing:
    """Return the streaks and best word that these words and outcomes make, oldest first."""
    standing = Standing("")
    for hand, record in played:
        standing = _with_outcome(standing, hand, record)
    return standing


def _duel(first: Standing, place: int, second: Standing, other_place: int) -> list[_Skill]:
    from openskill.models import PlackettLuce  # Loaded for the first rated game.

    model = PlackettLuce()
    teams = [[model.rating(each.mu, each.sigma)] for each in (first, second)]
    rated = model.rate(teams, ranks=[float(place), float(other_place)])
    return [(skill.mu, skill.sigma) for (skill,) in rated]


def _with_outcome(standing: Standing, hand: Hand | None, record: Record) -> Standing:
    streak = 0 if record.losses else standing.streak + record.wins
    if hand and _is_better(hand, standing.best_hand):
        standing = replace(standing, best_word=hand.spelled, best_language=hand.language)
    return replace(
        standing,
        wins=standing.wins + record.wins,
        losses=standing.losses + record.losses,
        ties=standing.ties + record.ties,
        mid_table=standing.mid_table + (not any(record)),
        streak=streak,
        best_streak=max(streak, standing.best_streak),
    )


def _is_better(hand: Hand, best: Hand | None) -> bool:
    if best is None:
        return True
    return hand > best if hand.language == best.language else _worth(hand) > _worth(best)


def _worth(hand: Hand) -> tuple[int, float]:
    """Rank hands from two alphabets: by category, then by the share of the category beaten."""
    place = WORDS.place(hand.category)
    below = sum(strings_in(each, hand.language) for each in WORDS.rungs[place + 1 :])
    return -place, (strings_beaten(hand) - below) / strings_in(hand.category, hand.language)
