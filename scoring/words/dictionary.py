"""The words of one language, indexed by the tiles that they need."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from scoring.words.alphabet import alphabet_of
from scoring.words.hand import Hand
from scoring.words.own_words import STANDARD, OwnWords
from scoring.words.slurs import is_slur
from scoring.words.spelling import plain_letter

if TYPE_CHECKING:
    from random import Random

COMMON_SIZE = 35
RARE_SIZE = 70
WIDE_SIZE = 80

Selection = int
"""A set of dictionary entries, as a bit for each. The lowest bit is the strongest hand."""
EVERY_WORD: Selection = -1


class Entry(NamedTuple):
    hand: Hand
    size: int
    """How familiar the word is, on SCOWL's scale: 10 for the most, up to 80."""
    coarse: bool
    screened: bool = False
    """Whether the word has been read for coarseness. Most rare words were only searched."""

    @property
    def word(self) -> str:
        return self.hand.word

    @property
    def common(self) -> bool:
        """Whether the bot may offer the word: most people know it, and it offends nobody."""
        return self.size <= COMMON_SIZE and not self.coarse

    @property
    def fit_for_boards(self) -> bool:
        return self.screened and not self.coarse


class Dictionary:
    """A language's playable words, with bit sets that quickly find those that a rack spells."""

    def __init__(self, language: str, entries: Iterable[Entry]) -> None:
        self.language, self.alphabet = language, alphabet_of(language)
        self.entries = strongest_first(entries)
        """Strongest hand first, and among anagrams the most familiar word first."""
        self.own_words = STANDARD
        """How this dictionary differs from the language's standard one."""
        self._additions: tuple[Dictionary, ...] = ()
        """Rare words that `own_words` adds. They are in neither `entries` nor a `Selection`."""
        self._playable: Selection = (1 << len(self.entries)) - 1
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

    def changed(self, own_words: OwnWords, wide_list: "Dictionary | None") -> "Dictionary":
        """Return this standard dictionary with words added and banned. The two share an index."""
        changed = copy(self)
        changed.own_words, changed._additions = own_words, (wide_list,) if wide_list else ()
        for word in own_words.banned:
            changed._playable &= ~self._selection_of(word)
        changed.common &= changed._playable
        # A word that was allowed may since have been listed as a slur.
        new = (w for w in own_words.allowed if not (changed.get(w) or is_slur(w, self.language)))
        if entries := [Entry(Hand(word, self.language), WIDE_SIZE, False) for word in sorted(new)]:
            changed._additions += (Dictionary(self.language, entries),)
        return changed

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
        """Return the entry of a word's tiles, if the word can be played."""
        if word in self.own_words.banned:
            return None
        entry = self._by_word.get(word)
        for addition in self._additions:
            entry = entry or addition.get(word)
        return entry

    def playable_from(self, tiles: str, using: str | None = None) -> list[Entry]:
        """Return every entry that these tiles spell, added words included, strongest first."""
        found = list(self.listed(self.spelled_from(tiles, using)))
        if not self._additions:
            return found
        added = (entry for each in self._additions for entry in each.playable_from(tiles, using))
        return strongest_first([*found, *(entry for entry in added if self.get(entry.word))])

    def standing_of(self, hand: Hand) -> tuple[int, int]:
        """Return how many playable words beat a hand, and how many there are in all."""
        parts = [part.entries for part in (self, *self._additions)]
        beating = sum(_count_beating(hand, part) for part in parts)
        banned = [
            part._by_word[word].hand
            for part in (self, *self._additions)
            for word in self.own_words.banned & part._by_word.keys()
        ]
        return beating - sum(each > hand for each in banned), sum(map(len, parts)) - len(banned)

    def with_other_accents(self, word: str) -> list[Entry]:
        """Return the words that differ only in their accents, as ATAKŲ does from ATAKU."""
        bare = {letter: plain_letter(letter) for letter in self.alphabet.letters}
        choices = ([each for each in bare if bare[each] == bare[letter]] for letter in word)
        others = (other for other in map("".join, product(*choices)) if other != word)
        return sorted(filter(None, map(self.get, others)), key=lambda entry: entry.size)

    def spelled_from(self, tiles: str, using: str | None = None) -> Selection:
        """Return the entries that these tiles spell, and that contain any letter in `using`."""
        possible = self._needs_more.get((using, 0), 0) if using else EVERY_WORD
        lacking = 0
        for letter in self.alphabet.letters:
            lacking |= self._needs_more.get((letter, tiles.count(letter)), 0)
        return possible & self._playable & ~lacking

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

    def _selection_of(self, word: str) -> Selection:
        if (entry := self._by_word.get(word)) is None:
            return 0
        first_anagram = _count_beating(entry.hand, self.entries)
        anagrams = range(first_anagram, len(self.entries))
        return 1 << next(index for index in anagrams if self.entries[index] is entry)


def _count_beating(hand: Hand, entries: Sequence[Entry]) -> int:
    """Return how many of the entries, which are sorted strongest first, beat a hand."""
    return bisect_left(entries, True, key=lambda entry: entry.hand <= hand)


def strongest_first(entries: Iterable[Entry]) -> list[Entry]:
    """Sort entries by their hands. Among anagrams, the most familiar word comes first."""
    return sorted(entries, key=lambda entry: (entry.hand, -entry.size), reverse=True)
