"""What a game reports for its players' own records: their words, their badges and their days."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple, Self

from bot.play.rack_scores import RackScores, beats
from scoring import Hand, Rack


class Badge(StrEnum):
    """A feat that a person is credited with once. The values are stored."""

    THREE_OF_A_KIND = "three"
    STRAIGHT = "straight"
    FULL_HOUSE = "house"
    FOUR_OF_A_KIND = "four"
    FIVE_OF_A_KIND = "five"
    EVERY_HAND = "eight"
    TEN_BEST = "ten"
    RARE_WORD = "rare"
    BLUFF = "bluff"
    BEAT_EXPERT = "expert"
    REVIEWED = "review"
    DAILY_IN_ONE = "ace"
    WEEK = "week"
    MONTH = "month"
    WHOLE_RUN = "run"
    WHOLE_HUNT = "hunt"
    TOURNAMENT = "tournament"


class PlayedWord(NamedTuple):
    accuracy: int
    """From 0 to 100, which is the rack's best common word."""
    word: str | None = None
    """None for a word that must never be shown, and so counts for accuracy alone."""
    hand: Hand | None = None
    beats_common_words: bool = False

    @classmethod
    def of(cls, scores: RackScores, word: str) -> Self:
        """A server may allow any letters, so its own words earn no hand and no badge."""
        hand = scores.rack.score(word)
        if hand.word in scores.rack.dictionary.own_words.allowed:
            return cls(scores.score_of(hand))
        return cls(scores.score_of(hand), word, hand, beats(scores.rack, hand, scores.answer))


class Achieved(NamedTuple):
    """What one change to a game adds to one person's record."""

    words: Sequence[PlayedWord] = ()
    badges: Sequence[Badge] = ()
    """The game's own feats. Those that follow from words and days are worked out for it."""
    day: int | None = None
    """The day that now counts for the person's streak."""
    secret_until: datetime | None = None
    """Until when the words would spoil a rack that others are playing."""
    missed: Rack | None = None
    """A rack whose best word the person did not find, for them to review."""
    found_in_review: Rack | None = None
    """A reviewed rack whose best word the person has now found."""
