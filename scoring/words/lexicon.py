"""What one language brings to a game: its alphabet, its dictionary and its bag of tiles."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from scoring.words.hand import Hand

COMMON_SIZE = 35

_DATA = Path(__file__).parent / "data"
# How often A to Z occur in ten thousand letters of English text.
_ENGLISH_FREQUENCIES = (
    *(817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241),
    *(675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15, 197, 7),
)


class Entry(NamedTuple):
    hand: Hand
    size: int
    """The smallest SCOWL list that holds the word: 10 for the most familiar, up to 70."""
    coarse: bool

    @property
    def word(self) -> str:
        return self.hand.word

    @property
    def common(self) -> bool:
        """Whether the bot may offer the word: most people know it, and it offends nobody."""
        return self.size <= COMMON_SIZE and not self.coarse


class Lexicon:
    def __init__(self, bag: Mapping[str, int], entries: Iterable[Entry]) -> None:
        """`bag` has the alphabet in order, and how often each letter is drawn."""
        self.alphabet, self._weights = "".join(bag), tuple(bag.values())
        self.entries = sorted(entries, key=lambda e: (e.hand, -e.size), reverse=True)
        """Best hand first, and among anagrams the most familiar word first."""
        self._by_word = {entry.word: entry for entry in self.entries}
        # One bit per entry: those that need more of a letter than the given number.
        self._needs_more: dict[tuple[str, int], int] = defaultdict(int)
        for index, entry in enumerate(self.entries):
            for letter, needed in Counter(entry.word).items():
                for held in range(needed):
                    self._needs_more[letter, held] |= 1 << index

    def get(self, word: str) -> Entry | None:
        """Return the entry of a word in capitals, if it has one."""
        return self._by_word.get(word)

    def spelled_from(self, tiles: str) -> list[Entry]:
        """Return the entries that these tiles can make, each used at most once, best first."""
        possible, found = self._possible(tiles), []
        while possible:
            index = possible.bit_length() - 1
            found.append(self.entries[index])
            possible ^= 1 << index
        return found[::-1]

    def best_from(self, tiles: str) -> Hand | None:
        possible = self._possible(tiles)
        return self.entries[(possible & -possible).bit_length() - 1].hand if possible else None

    def draw(self, random: Random, count: int) -> str:
        """Return letters drawn as often as the language uses them."""
        return "".join(random.choices(self.alphabet, self._weights, k=count))

    def _possible(self, tiles: str) -> int:
        possible = (1 << len(self.entries)) - 1
        for letter in self.alphabet:
            possible &= ~self._needs_more.get((letter, tiles.count(letter)), 0)
        return possible


Lexicons = Callable[[str], Lexicon]
"""Finds the lexicon for a language's code."""


@cache
def bundled(language: str) -> Lexicon:
    """Return a lexicon that ships with the library. English is SCOWL's American and British."""
    if language != "en":
        raise LookupError(f"there is no lexicon for {language!r}")
    labelled = (_DATA / "coarse.txt").read_text("utf-8").splitlines()
    coarse = {word for line in labelled if not line.startswith("#") for word in line.split()}
    rows = map(str.split, (_DATA / "dictionary.txt").read_text("utf-8").splitlines())
    bag = dict(zip(ascii_uppercase, _ENGLISH_FREQUENCIES, strict=True))
    return Lexicon(bag, (Entry(Hand(word), int(size), word in coarse) for word, size in rows))
