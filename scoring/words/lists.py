"""A language's word lists, and how they make up its dictionary."""

from collections.abc import Iterator
from functools import cache

from scoring.words.dictionary import COMMON_SIZE, RARE_SIZE, Dictionary, Entry
from scoring.words.folders import languages, text_of
from scoring.words.hand import Hand
from scoring.words.spelling import is_word, spell

_ADDING = {"further": RARE_SIZE, "dictionary": RARE_SIZE, "everyday": COMMON_SIZE}
"""The lists that make a word playable, each with the SCOWL size of a word that states none."""
_RESIZING = {"frequent": COMMON_SIZE, "everyday": COMMON_SIZE, "rare": RARE_SIZE}
"""The lists that say how familiar a playable word is. A later one overrules an earlier."""


def read_dictionary(language: str) -> Dictionary:
    sizes: dict[str, int] = {}
    for name, size in _ADDING.items():
        sizes.update(_sized(language, name, size))
    for name, size in _RESIZING.items():
        sizes.update(each for each in _sized(language, name, size) if each[0] in sizes)
    coarse = coarse_words(language)
    entries = (Entry(Hand(word, language), size, word in coarse) for word, size in sizes.items())
    return Dictionary(language, entries, coarse)


@cache
def coarse_words(language: str) -> frozenset[str]:
    """Return the words that the bot never offers, without loading the dictionary."""
    return frozenset(text_of(language, "coarse").split())


def playable_in(word: str) -> tuple[str, ...]:
    """Return the languages in which a word can be played, without loading their lexicons."""
    return tuple(code for code in languages() if is_word(word, code) and _is_listed(word, code))


def _is_listed(word: str, language: str) -> bool:
    tiles = spell(word, language)  # As long as every entry, so it cannot match part of one.
    return any(tiles in text_of(language, name) for name in _ADDING)


def _sized(language: str, name: str, usual: int) -> Iterator[tuple[str, int]]:
    """Yield each word of a list with its size, which is the number that ends its line, if any."""
    for line in text_of(language, name).splitlines():
        words = line.split()
        size = int(words.pop()) if words and words[-1].isdigit() else usual
        for word in words:
            yield word, size
