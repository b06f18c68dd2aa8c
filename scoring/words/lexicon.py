"""What one language brings to a game: its words, and racks to make them from."""

import unicodedata
from _thread import allocate_lock  # Not `threading`, which would slow `import scoring`.
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from scoring.words.dealing import Dealer
from scoring.words.dictionary import Dictionary
from scoring.words.hand import Hand
from scoring.words.lists import read_dictionary, read_wide_list
from scoring.words.own_words import STANDARD, OwnWords
from scoring.words.rack import Rack, Twist
from scoring.words.spelling import is_word, spell

if TYPE_CHECKING:
    from random import Random

_LOADING = allocate_lock()


class Lexicon:
    """One language's words and racks. `word in lexicon` says whether a word can be played."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self.dictionary)

    @property
    def language(self) -> str:
        return self.dictionary.language

    def __contains__(self, word: object) -> bool:
        if isinstance(word, Hand):
            word = word.word
        if not (isinstance(word, str) and is_word(word, self.language)):
            return False
        return bool(self.dictionary.get(spell(word, self.language)))

    def with_words(self, own_words: OwnWords) -> "Lexicon":
        """Return this standard lexicon with words added and banned."""
        return self if own_words == STANDARD else _changed(self, own_words)

    def deal(self, random: "Random", twist: Twist | str | None = None) -> Rack:
        """Return a rack with plenty to find, chosen to suit the twist."""
        return self.dealer.deal(random, Twist(twist) if twist else None)

    def rack(
        self,
        tiles: str,
        twist: Twist | str | None = None,
        key: str | None = None,
        wild: str | None = None,
    ) -> Rack:
        """Return the rack with these tiles, such as one that was dealt earlier and stored."""
        return Rack(
            _capitals("".join(tiles.split())),
            self.dictionary,
            Twist(twist) if twist else None,
            key and _capitals(key),
            wild and _capitals(wild),
        )


Lexicons = Callable[[str], Lexicon]
"""Finds the lexicon for a language's code."""


@cache
def lexicon(language: str) -> Lexicon:
    """Return a language's lexicon, loading it on first use, or raise `LookupError`."""
    # Threads that ask together share one load. A lexicon that is in the cache waits for none.
    with _LOADING:
        return _loaded(language)


@cache
def _loaded(language: str) -> Lexicon:
    return Lexicon(read_dictionary(language))


@lru_cache(maxsize=256)
def _changed(standard: Lexicon, own_words: OwnWords) -> Lexicon:
    wide = wide_list(standard.language) if own_words.wide else None
    return Lexicon(standard.dictionary.changed(own_words, wide))


@cache
def wide_list(language: str) -> Dictionary:
    """Return the obscure words that a server may add, loading them on first use."""
    return read_wide_list(language)


def _capitals(tiles: str) -> str:
    return unicodedata.normalize("NFC", tiles).upper()
