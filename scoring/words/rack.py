"""Twelve dealt letters, and the words that they can make."""

from dataclasses import dataclass
from random import Random
from string import ascii_uppercase

from scoring.words.dictionary import Entry, dictionary
from scoring.words.spelling import spell

TILES = 12
FEWEST_COMMON_WORDS = 15
FEWEST_KINDS_OF_HAND = 2

# How often A to Z occur in ten thousand letters of English text.
_FREQUENCIES = (
    *(817, 149, 278, 425, 1270, 223, 202, 609, 697, 15, 77, 403, 241),
    *(675, 751, 193, 10, 599, 633, 906, 276, 98, 236, 15, 197, 7),
)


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

    def words(self) -> list[Entry]:
        """Return every playable word, best first."""
        return dictionary().spelled_from(self.tiles)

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
        entry = dictionary().get(word)
        if entry is None:
            raise NotInDictionary(word)
        return entry

    def __str__(self) -> str:
        return " ".join(self.tiles)


def draw(random: Random, count: int) -> str:
    """Return letters drawn as often as English uses them."""
    return "".join(random.choices(ascii_uppercase, _FREQUENCIES, k=count))


def rack_of(letters: str) -> Rack:
    """Return a rack in alphabetical order, which shows its pairs and hides how it was dealt."""
    return Rack("".join(sorted(letters)))


def deal(random: Random) -> Rack:
    """Return a fair rack."""
    while not (rack := rack_of(draw(random, TILES))).is_fair():
        pass
    return rack
