"""A rack under a player's jokers, and what each word from it scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import prod
from typing import NamedTuple

from bot.features.run.rules.joker import Joker, Play
from bot.features.run.rules.tile_values import chips_by_letter, vowels
from scoring import Category, Hand, Rack
from scoring.words.spelling import spell

TRIES = 3

HAND_VALUES = {
    Category.FIVE_OF_A_KIND: (70, 10),
    Category.FOUR_OF_A_KIND: (45, 8),
    Category.FULL_HOUSE: (40, 7),
    Category.STRAIGHT: (40, 6),
    Category.THREE_OF_A_KIND: (25, 4),
    Category.TWO_PAIR: (20, 3),
    Category.PAIR: (15, 2),
    Category.HIGH_CARD: (10, 1),
}
"""Each hand's chips and multiplier."""


class Bonus(NamedTuple):
    """What one joker did for a word."""

    joker: Joker
    chips: int
    mult: int
    times: int
    wild: str
    """The word's letters that the joker made wild."""


class WordScore(NamedTuple):
    """A word's chips and multiplier, with the parts that they are made of."""

    spelled: str
    play: Play
    chips: int
    mult: int
    bonuses: tuple[Bonus, ...]

    @property
    def word(self) -> str:
        return self.play.word

    @property
    def hand(self) -> Hand:
        return self.play.hand

    @property
    def points(self) -> int:
        return self.chips * self.mult


@dataclass(frozen=True)
class ScoredRack:
    dealt: Rack
    jokers: tuple[Joker, ...] = ()
    kept: Sequence[Play] = ()
    """The best word of each earlier rack."""

    @cached_property
    def rack(self) -> Rack:
        """The dealt tiles, with those that the jokers add."""
        added = "".join(_tiles_from(each, self.dealt) for each in self.jokers)
        return Rack(self.dealt.tiles + added, self.dealt.dictionary) if added else self.dealt

    @property
    def tries(self) -> int:
        return TRIES + sum(each.tries for each in self.jokers)

    @property
    def wilds(self) -> str:
        """The letters that are wild in any word."""
        return "".join(dict.fromkeys("".join(each.wild(self.rack, "") for each in self.jokers)))

    @cached_property
    def best(self) -> WordScore:
        """The common word that scores most."""
        scores = (self.score(hand.spelled) for hand in self.rack.common_words())
        return max(scores, key=lambda each: each.points)

    def accuracy_of(self, points: int) -> int:
        """Return the percentage of the rack's other words that score no more. The best is 100."""
        if points >= self.best.points:
            return 100
        every = [self.score(hand.word).points for hand in self.rack.words()]
        return 100 * (sum(each <= points for each in every) - 1) // (len(every) - 1)

    def score(self, spelled: str) -> WordScore:
        """Score a word as it is spelled, whether or not the rack has its tiles."""
        language = self.dealt.language
        word = spell(spelled, language)
        wilds = [_among(word, each.wild(self.rack, word)) for each in self.jokers]
        hand = _hand_of(word, language, "".join(wilds))
        tiles = self.rack.tiles, self.dealt.tiles
        play = Play(word, hand, *_shape_and_values(word, language), *tiles, self.kept)
        bonuses = tuple(
            Bonus(each, each.chips(play), each.mult(play), each.times(play), wild)
            for each, wild in zip(self.jokers, wilds, strict=True)
        )
        chips, mult = HAND_VALUES[hand.category]
        chips += sum(play.values) + sum(each.chips for each in bonuses)
        mult = (mult + sum(each.mult for each in bonuses)) * prod(each.times for each in bonuses)
        return WordScore(spelled, play, chips, mult, bonuses)


@lru_cache(maxsize=512)
def _tiles_from(joker: Joker, dealt: Rack) -> str:
    return joker.tiles(dealt)


def _among(word: str, letters: str) -> str:
    return letters and "".join(each for each in letters if each in word)


def _shape_and_values(word: str, language: str) -> tuple[str, list[int]]:
    chips, open_sounds = chips_by_letter(language), vowels(language)
    return "".join("cv"[each in open_sounds] for each in word), [chips[each] for each in word]


def _hand_of(word: str, language: str, wilds: str) -> Hand:
    """Return the best hand, as the letters that it counts as, with any number of wild letters."""
    if not wilds:
        return Hand(word, language)
    with_one_wild = "".join(wilds[0] if each in wilds else each for each in word)
    return Hand(Hand(with_one_wild, language, wilds[0]).played_as, language)
