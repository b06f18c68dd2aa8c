"""A person's own record, from every word that they have played in any game or server."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from statistics import fmean
from typing import NamedTuple, Self

from bot.play.achievements import Achieved, Badge, PlayedWord
from scoring import Category, Hand, score
from scoring.ladder import WORDS
from scoring.words.alphabet import alphabet_of

KEPT = 60
"""How many of the latest words' accuracies are kept, for the trend."""
LATELY = 20
FEWEST_LATELY = 3
BEST_WORDS_RUNNING = 10

_FOR_HANDS = {
    Category.THREE_OF_A_KIND: Badge.THREE_OF_A_KIND,
    Category.STRAIGHT: Badge.STRAIGHT,
    Category.FULL_HOUSE: Badge.FULL_HOUSE,
    Category.FOUR_OF_A_KIND: Badge.FOUR_OF_A_KIND,
    Category.FIVE_OF_A_KIND: Badge.FIVE_OF_A_KIND,
}
_FOR_STREAKS = {7: Badge.WEEK, 30: Badge.MONTH}


class BestHand(NamedTuple):
    word: str
    played_as: str
    """The word with any wild letters replaced."""
    language: str
    secret_until: datetime | None = None

    @property
    def hand(self) -> Hand:
        return score(self.played_as, language=self.language)

    @property
    def weakness(self) -> tuple[int, ...]:
        """Orders hands across languages, best first, by each letter's place in its own alphabet."""
        hand, letters = self.hand, alphabet_of(self.language).letters
        return WORDS.place(hand.category), *map(letters.index, hand.letters)


class Trend(NamedTuple):
    words: int
    accuracy: int
    gain: int
    """How many points above the accuracy of all earlier words."""


@dataclass(frozen=True)
class PlayerRecord:
    words: int = 0
    accuracy_total: int = 0
    latest: tuple[int, ...] = ()
    """The latest words' accuracies, oldest first."""
    best: BestHand | None = None
    hands: frozenset[Category] = frozenset()
    badges: tuple[Badge, ...] = ()
    """In the order that they were earned."""

    @property
    def accuracy(self) -> int:
        return self.accuracy_total // self.words

    @property
    def trend(self) -> Trend | None:
        """The latest twenty words against the rest, or with fewer than forty, half against half."""
        count = min(LATELY, self.words // 2)
        if count < FEWEST_LATELY:
            return None
        total = sum(self.latest[-count:])
        lately, earlier = total // count, (self.accuracy_total - total) // (self.words - count)
        return Trend(count, lately, lately - earlier)

    @property
    def running_accuracy(self) -> list[int]:
        """For each of the latest words, the mean accuracy of the ten that end with it."""
        ends = range(1, len(self.latest) + 1)
        return [int(fmean(self.latest[max(0, end - 10) : end])) for end in ends]

    def after(self, achieved: Achieved, streak: int = 0) -> Self:
        record, feats = self, list[Badge]()
        for word in achieved.words:
            record = record._with_word(word, achieved.secret_until)
            feats += record._feats_of(word)
        feats += [badge for days, badge in _FOR_STREAKS.items() if streak >= days]
        badges = dict.fromkeys([*self.badges, *feats, *achieved.badges])
        return replace(record, badges=tuple(badges))

    def _with_word(self, played: PlayedWord, secret_until: datetime | None) -> Self:
        record = replace(
            self,
            words=self.words + 1,
            accuracy_total=self.accuracy_total + played.accuracy,
            latest=(*self.latest, played.accuracy)[-KEPT:],
        )
        if not (played.word and played.hand):
            return record
        new = BestHand(played.word, played.hand.played_as, played.hand.language, secret_until)
        best = self.best if self.best and self.best.weakness <= new.weakness else new
        return replace(record, best=best, hands=self.hands | {played.hand.category})

    def _feats_of(self, latest: PlayedWord) -> Iterator[Badge]:
        if latest.hand and latest.hand.category in _FOR_HANDS:
            yield _FOR_HANDS[latest.hand.category]
        if latest.beats_common_words:
            yield Badge.RARE_WORD
        if len(self.hands) == len(WORDS.rungs):
            yield Badge.EVERY_HAND
        if self.latest[-BEST_WORDS_RUNNING:] == (100,) * BEST_WORDS_RUNNING:
            yield Badge.TEN_BEST
