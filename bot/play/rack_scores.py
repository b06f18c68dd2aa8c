"""Scoring a word from 0 to 100, by its place among the hands that its rack can make."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from scoring import Hand, Rack


class Sample(NamedTuple):
    """What a moderator's review counts of a word that was played."""

    seconds: float | None
    best: bool
    """Whether no common word beats the word."""
    rare: bool


@dataclass(frozen=True)
class RackScores:
    """The place and the score of any word from one rack."""

    rack: Rack
    answer: Hand
    """The best common word. It scores 100, as does any rare word that beats it."""

    @classmethod
    def of(cls, rack: Rack) -> "RackScores":
        """A rack with no common word, which only Hold'em deals, is scored against its best."""
        return RackScores(rack, (rack.common_words() or rack.words())[0])

    @cached_property
    def hands(self) -> list[Hand]:
        """The different hands that the rack can make, best first."""
        return list(dict.fromkeys(self.rack.words()))

    def place_of(self, hand: Hand) -> int:
        return 1 + sum(beats(self.rack, other, hand) for other in self.hands)

    def score_of(self, hand: Hand) -> int:
        """Return the percentage of the rack's other hands that this one beats, rounded down."""
        if not beats(self.rack, self.answer, hand):
            return 100
        others = len(self.hands) - 1
        return 100 * (others + 1 - self.place_of(hand)) // others


def beats(rack: Rack, hand: Hand, other: Hand) -> bool:
    return hand < other if rack.lowball else hand > other


def sample_of(rack: Rack, word: str, taken: timedelta | None) -> Sample:
    hand, common = rack.score(word), rack.common_words()
    return Sample(
        None if taken is None else taken.total_seconds(),
        best=not (common and beats(rack, common[0], hand)),
        rare=all(each.word != hand.word for each in common),
    )
