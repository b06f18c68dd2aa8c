"""A language's word lists, and how they make up its dictionary."""

from collections.abc import Mapping
from functools import cache
from itertools import starmap

from scoring.words.accents import usual_spelling
from scoring.words.dictionary import COMMON_SIZE, RARE_SIZE, WIDE_SIZE, Dictionary, Entry
from scoring.words.folders import languages, rows_of, text_of
from scoring.words.hand import Hand
from scoring.words.spelling import is_word, spell

WIDE = "wide"
"""The list of obscure words that a server may add to the dictionary."""

_ADDING = {"further": RARE_SIZE, "dictionary": RARE_SIZE, "everyday": COMMON_SIZE}
"""The lists that make a word playable, each with the SCOWL size of a word that states none."""
_RESIZING = {"frequent": COMMON_SIZE, "everyday": COMMON_SIZE, "rare": RARE_SIZE}
"""The lists that say how familiar a playable word is. A later one overrules an earlier."""
_GENERATED = ("dictionary", "frequent", WIDE)
"""The long lists. They hold tiles and no accents, so they can be searched without being parsed."""


def read_dictionary(language: str) -> Dictionary:
    lists = {name: _sizes(language, name, size) for name, size in (_ADDING | _RESIZING).items()}
    sizes = {word: size for name in _ADDING for word, size in lists[name].items()}
    for name in _RESIZING:
        sizes.update(each for each in lists[name].items() if each[0] in sizes)
    return _dictionary_of(language, sizes, lists)


def read_wide_list(language: str) -> Dictionary:
    sizes = _sizes(language, WIDE, WIDE_SIZE)
    return _dictionary_of(language, sizes, {WIDE: sizes})


def playable_in(word: str) -> tuple[str, ...]:
    """Return the languages in which a word can be played, without loading their lexicons."""
    fitting = (code for code in languages() if is_word(word, code))
    return tuple(code for code in fitting if any(_has(code, name, word) for name in _ADDING))


def is_fit_for_boards(word: str, language: str) -> bool:
    """Return a word's `Entry.fit_for_boards`, without loading the dictionary."""
    was_read = any(_has(language, name, word) for name in _screened_lists(language))
    return was_read and spell(word, language) not in _listed(language, "coarse")


def _dictionary_of(
    language: str, sizes: Mapping[str, int], lists: Mapping[str, Mapping[str, int]]
) -> Dictionary:
    coarse = _listed(language, "coarse")
    screened = [lists[name] for name in _screened_lists(language) if name in lists]

    def entry(word: str, size: int) -> Entry:
        hand = Hand(usual_spelling(word, language), language)
        return Entry(hand, size, word in coarse, any(word in each for each in screened))

    return Dictionary(language, starmap(entry, sizes.items()))


@cache
def _listed(language: str, name: str) -> frozenset[str]:
    return frozenset(_sizes(language, name, RARE_SIZE))


@cache
def _screened_lists(language: str) -> tuple[str, ...]:
    """Return the lists that have been read word by word, for coarse words and slurs."""

    def parse(names: list[str]) -> list[str]:
        if unknown := set(names) - {*_ADDING, *_RESIZING, WIDE}:
            raise ValueError(f"there is no word list called {min(unknown)!r}")
        return names

    return tuple(name for names in rows_of(language, "screened", parse) for name in names)


def _has(language: str, name: str, word: str) -> bool:
    tiles = spell(word, language)
    if name in _GENERATED:  # The tiles are as long as every entry, so cannot match part of one.
        return tiles in text_of(language, name)
    return tiles in _listed(language, name)


def _sizes(language: str, name: str, usual: int) -> dict[str, int]:
    """Return each word of a list with its size, which is the number that ends its line, if any."""

    def parse(words: list[str]) -> tuple[list[str], int]:
        size = int(words.pop()) if words[-1].isdecimal() else usual
        return [spell(word, language) for word in words], size

    return {word: size for words, size in rows_of(language, name, parse) for word in words}
