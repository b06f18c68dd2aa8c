"""The words that may be played: SCOWL's five-letter words, American and British."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from scoring.words.hand import Hand

COMMON_SIZE = 35

_DATA = Path(__file__).parent / "data"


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


class Dictionary:
    def __init__(self, entries: Iterable[Entry]) -> None:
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

    def _possible(self, tiles: str) -> int:
        possible = (1 << len(self.entries)) - 1
        for letter in ascii_uppercase:
            possible &= ~self._needs_more.get((letter, tiles.count(letter)), 0)
        return possible


@cache
def dictionary() -> Dictionary:
    labelled = (_DATA / "coarse.txt").read_text("utf-8").splitlines()
    coarse = {word for line in labelled if not line.startswith("#") for word in line.split()}
    rows = map(str.split, (_DATA / "dictionary.txt").read_text("utf-8").splitlines())
    return Dictionary(Entry(Hand(word), int(size), word in coarse) for word, size in rows)
