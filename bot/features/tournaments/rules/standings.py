"""A tournament's players, and what a rack does to their places."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.matches.rack_scores import RackScores
from scoring import Rack, score

MOST_MISSED = 2
"""Nobody waits for a player who has missed this many racks in a row, until they press Play."""


@dataclass(frozen=True)
class Entrant:
    player_id: int
    name: str
    joined_at: datetime
    dropped: bool = False
    missed: int = 0
    total: int = 0
    spare: int = 0
    """The milliseconds that they have left on the clock, over all racks."""
    place: int | None = None
    """None until a word of theirs has been scored."""
    last_place: int | None = None
    word: str | None = None
    """For the latest rack."""
    played_at: datetime | None = None
    request_id: int | None = None
    """That of their last word, so that a repeat of it changes nothing."""

    @property
    def climb(self) -> int:
        return self.last_place - self.place if self.place and self.last_place else 0


class Marked(NamedTuple):
    word: str
    score: int
    millis: int


def marks(
    entrants: Sequence[Entrant], rack: Rack, since: datetime, clock: timedelta
) -> dict[int, Marked]:
    """Return what each word for a rack is worth, by its player."""
    rack_scores = RackScores(rack, rack.common_words()[0])
    words = {each.word for each in entrants if each.word}
    scores = {word: rack_scores.score_of(score(word, language=rack.language)) for word in words}
    return {
        each.player_id: Marked(
            each.word,
            scores[each.word],
            _millis(min(clock, max(timedelta(), each.played_at - since))),
        )
        for each in entrants
        if each.word and each.played_at
    }


def after_rack(
    entrants: Sequence[Entrant], marked: Mapping[int, Marked], clock: timedelta
) -> list[Entrant]:
    """Return the entrants with a rack added. Equal totals go to the quicker player."""
    added = [
        replace(
            each,
            total=each.total + mark.score,
            spare=each.spare + _millis(clock) - mark.millis,
            missed=0,
        )
        if (mark := marked.get(each.player_id))
        else replace(each, missed=each.missed + 1)
        for each in entrants
    ]
    return placed([replace(each, last_place=each.place) for each in added], marked)


def placed(entrants: Sequence[Entrant], newcomers: Container[int] = ()) -> list[Entrant]:
    """Return the entrants with their places worked out afresh."""
    merits = {
        e.player_id: (e.total, e.spare) for e in entrants if e.place or e.player_id in newcomers
    }
    place_of: dict[tuple[int, int] | None, int] = {}
    for place, merit in enumerate(sorted(merits.values(), reverse=True), 1):
        place_of.setdefault(merit, place)
    return [replace(each, place=place_of.get(merits.get(each.player_id))) for each in entrants]


def _millis(span: timedelta) -> int:
    return span // timedelta(milliseconds=1)
