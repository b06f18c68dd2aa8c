"""The words of one language, indexed by the tiles that they need."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from scoring.words.alphabet import alphabet_of
from scoring.words.hand import Hand

if TYPE_CHECKING:
    from random import Random

COMMON_SIZE = 35
RARE_SIZE = 70

Selection = int
"""A set of dictionary entries, as a bit for each. The lowest bit is the strongest hand."""
EVERY_WORD: Selection = -1


class Entry(NamedTuple):
    hand: Hand
    size: int
    """How familiar the word is, on SCOWL's scale: 10 for the most, up to 70."""
    coarse: bool

    @property
    def word(self) -> str:
        return self.hand.word

    @property
    def common(self) -> bool:
        """Whether the bot may offer the word: most people know it, and it offends nobody."""
        return self.size <= COMMON_SIZE and not self.coarse


class Dictionary:
    """A language's playable words, with bit sets that quickly find those that a rack spells."""

    def __init__(self, language: str, entries: Iterable[Entry], coarse: Iterable[str] = ()) -> None:
        self.language, self.alphabet = language, alphabet_of(language)
        self.entries = sorted(entries, key=lambda e: (e.hand, -e.size), reverse=True)
        """Strongest hand first, and among anagrams the most familiar word first."""
        self.coarse = frozenset(coarse)
        """The words that no board may show, playable or not."""
        self.common: Selection = 0
        self._by_word = {entry.word: entry for entry in self.entries}
        self._needs_more: dict[tuple[str, int], Selection] = defaultdict(int)
        """The entries that need more of a letter than the given number."""
        bag: Counter[str] = Counter()
        for index, entry in enumerate(self.entries):
            if entry.common:
                self.common |= 1 << index
                bag.update(entry.word)
            for letter, needed in Counter(entry.word).items():
                for held in range(needed):
                    self._needs_more[letter, held] |= 1 << index
        self._weights = [bag[letter] for letter in self.alphabet.letters]
        self._familiar: dict[int, Selection] = {}

    @property
    def letter_shares(self) -> dict[str, float]:
        """How much of the common words each letter makes up."""
        total = sum(self._weights) or 1
        weighted = zip(self.alphabet.letters, self._weights, strict=True)
        return {letter: weight / total for letter, weight in weighted}

    def familiar(self, size: int) -> Selection:
        """Return the entries up to a SCOWL size, without the coarse ones."""
        if size not in self._familiar:
            bits = (each.size <= size and not each.coarse for each in reversed(self.entries))
            self._familiar[size] = int("0" + "".join("01"[bit] for bit in bits), 2)
        return self._familiar[size]

    def get(self, word: str) -> Entry | None:
        """Return the entry of a word in capitals, if it has one."""
        return self._by_word.get(word)

    def spelled_from(self, tiles: str, using: str | None = None) -> Selection:
        """Return the entries that these tiles spell, and that contain any letter in `using`."""
        possible = self._needs_more.get((using, 0), 0) if using else (1 << len(self.entries)) - 1
        lacking = 0
        for letter in self.alphabet.letters:
            lacking |= self._needs_more.get((letter, tiles.count(letter)), 0)
        return possible & ~lacking

    def listed(self, selection: Selection) -> Iterator[Entry]:
        """Yield a selection's entries, strongest first."""
        while selection:
            lowest = selection & -selection
            yield self.entries[lowest.bit_length() - 1]
            selection ^= lowest

    def strongest(self, selection: Selection) -> Hand | None:
        return self.weakest(selection & -selection)

    def weakest(self, selection: Selection) -> Hand | None:
        return self.entries[selection.bit_length() - 1].hand if selection else None

    def draw(self, random: "Random", count: int) -> str:
        """Return letters, drawn as often as the common words use them."""
        return "".join(random.choices(self.alphabet.letters, self._weights, k=count))
