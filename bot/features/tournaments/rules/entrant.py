"""A tournament's players, and what a rack does to their totals and places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple, Self

from bot.play.rack_scores import RackScores
from bot.play.seat import Seat, Turn
from scoring import Rack

MOST_MISSED = 2
"""Nobody waits for a player who has missed this many racks in a row, until they press Play."""

_MILLISECOND = timedelta(milliseconds=1)


class ScoredWord(NamedTuple):
    number: int
    """The rack's number."""
    word: str
    score: int
    millis: int
    """How long the player took."""
    rare: bool


@dataclass(frozen=True)
class Entrant(Seat):
    """A player's seat. `word` is for the open rack. A player who is `OUT` keeps their points."""

    hosts: bool = False
    joined_at: datetime | None = None
    missed: int = 0
    """How many racks in a row the player has let pass."""
    place: int | None = None
    """None until a word of theirs has been scored."""
    last_place: int | None = None
    words: tuple[ScoredWord, ...] = ()

    @property
    def total(self) -> int:
        return sum(each.score for each in self.words)

    @property
    def words_played(self) -> tuple[str, ...]:
        return tuple(each.word for each in self.words)

    @property
    def climb(self) -> int:
        return self.last_place - self.place if self.place and self.last_place else 0

    def scored_in(self, number: int) -> ScoredWord | None:
        return next((each for each in self.words if each.number == number), None)

    def ready_for_a_rack(self) -> Self:
        turn = Turn.THINKING if self.missed < MOST_MISSED else Turn.PAUSED
        return replace(self, word=None, played_at=None, turn=turn if self.present else self.turn)


def after_rack(
    entrants: Sequence[Entrant], number: int, rack: Rack, dealt_at: datetime, clock: timedelta
) -> tuple[Entrant, ...]:
    """Return the entrants with their words for this rack scored, and their new places."""
    common = rack.common_words()
    rack_scores, common_words = RackScores.of(rack), {hand.word for hand in common}
    played = {each.word for each in entrants if each.word}
    hands = {word: rack.score(word) for word in played}
    scores = {word: rack_scores.score_of(hand) for word, hand in hands.items()}

    def scored(entrant: Entrant) -> Entrant:
        word, played_at = entrant.word, entrant.played_at
        if not (word and played_at):
            return replace(entrant, last_place=entrant.place, missed=entrant.missed + 1)
        millis = min(clock, max(timedelta(), played_at - dealt_at)) // _MILLISECOND
        words = (
            *entrant.words,
            ScoredWord(number, word, scores[word], millis, hands[word].word not in common_words),
        )
        return replace(entrant, last_place=entrant.place, missed=0, word=None, words=words)

    return placed(list(map(scored, entrants)), clock)


def placed(entrants: Sequence[Entrant], clock: timedelta) -> tuple[Entrant, ...]:
    """Return the entrants with their places. Equal totals go to whoever had more time to spare."""
    merits = [
        (each.total, sum(clock // _MILLISECOND - word.millis for word in each.words))
        if each.words
        else None
        for each in entrants
    ]
    place_of: dict[tuple[int, int] | None, int] = {}
    for place, merit in enumerate(sorted(filter(None, merits), reverse=True), 1):
        place_of.setdefault(merit, place)
    return tuple(
        replace(each, place=place_of.get(merit))
        for each, merit in zip(entrants, merits, strict=True)
    )
