"""The bot's levels. They differ in how many words they know, and how hard they look."""

from enum import StrEnum
from random import Random
from typing import NamedTuple

from scoring import Hand, Rack
from scoring.words.dictionary import Dictionary


class Level(StrEnum):
    """How strong a bot is. The values are stored."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    EXPERT = "expert"


LEVELS = tuple(level.value for level in Level)


class _Skill(NamedTuple):
    vocabulary: int
    """The rarest grade of word that the bot knows. Every lexicon grades words on one scale."""
    notices: int
    """How many of the rack's words the bot thinks of before it settles for the best of those."""


_SKILLS = {
    Level.EASY: _Skill(vocabulary=20, notices=2),
    Level.NORMAL: _Skill(vocabulary=35, notices=6),
    Level.HARD: _Skill(vocabulary=50, notices=13),
    Level.EXPERT: _Skill(vocabulary=50, notices=45),
}


def choose(rack: Rack, level: Level, random: Random) -> Hand:
    vocabulary, notices = _SKILLS[level]
    known = [each.hand for each in rack.entries() if each.size <= vocabulary and not each.coarse]
    known = known or rack.common_words()
    return rack.rank(*random.sample(known, min(notices, len(known))))[0].hand


def typical_choice(dictionary: Dictionary, tiles: str, level: Level) -> Hand | None:
    """Return a word about as strong as `choose` would give, far more quickly."""
    vocabulary, notices = _SKILLS[level]
    known = dictionary.spelled_from(tiles) & dictionary.familiar(vocabulary)
    for _ in range(known.bit_count() // (notices + 1)):
        known &= known - 1
    return dictionary.strongest(known)
