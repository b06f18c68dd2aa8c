"""Twelve dealt letters, and the words that they can make."""

from dataclasses import dataclass
from random import Random

from scoring.words.lexicon import Entry, Lexicon
from scoring.words.spelling import spell

TILES = 12
FEWEST_COMMON_WORDS = 15
FEWEST_KINDS_OF_HAND = 2


@dataclass
class NotInDictionary(ValueError):
    word: str


@dataclass
class MissingTiles(ValueError):
    word: str
    letter: str
    needed: int
    held: int


@dataclass(frozen=True)
class Rack:
    tiles: str
    lexicon: Lexicon

    def words(self) -> list[Entry]:
        """Return every playable word, best first."""
        return self.lexicon.spelled_from(self.tiles)

    def common_words(self) -> list[Entry]:
        """Return the words that the bot may suggest, best first."""
        return [entry for entry in self.words() if entry.common]

    def is_fair(self) -> bool:
        """Return whether there is enough to find, and a real choice between hands."""
        common = self.common_words()
        kinds = {entry.hand.category for entry in common}
        return len(common) >= FEWEST_COMMON_WORDS and len(kinds) >= FEWEST_KINDS_OF_HAND

    def accept(self, text: str) -> Entry:
        """Return the word's entry, or raise `BadWord`, `MissingTiles` or `NotInDictionary`."""
        word = spell(text)
        for letter in word:
            needed, held = word.count(letter), self.tiles.count(letter)
            if needed > held:
                raise MissingTiles(word, letter, needed, held)
        entry = self.lexicon.get(word)
        if entry is None:
            raise NotInDictionary(word)
        return entry

    def __str__(self) -> str:
        return " ".join(self.tiles)


def rack_of(letters: str, lexicon: Lexicon) -> Rack:
    """Return a rack in alphabetical order, which shows its pairs and hides how it was dealt."""
    return Rack("".join(sorted(letters, key=lexicon.alphabet.index)), lexicon)


def deal(lexicon: Lexicon, random: Random) -> Rack:
    """Return a fair rack."""
    while not (rack := rack_of(lexicon.draw(random, TILES), lexicon)).is_fair():
        pass
    return rack
