"""Dealt letters, the twist that they are played with, and the words that they can make."""

from enum import StrEnum

from scoring.words.dictionary import Dictionary, Entry, strongest_first
from scoring.words.hand import Hand
from scoring.words.spelling import BadWord
from scoring.words.verdict import Placed, rank

TILES = 12


class Twist(StrEnum):
    """A change to the rules of a round. The values are stored."""

    LOWBALL = "lowball"
    """The worst hand wins."""
    KEY = "key"
    """One marked tile must be used."""
    WILD = "wild"
    """One letter of the rack counts as whichever letter makes the best hand."""


class NotInDictionary(BadWord):
    """Five letters that the lexicon does not hold."""

    def __init__(self, word: str) -> None:
        super().__init__(word)
        self.word = word

    def __str__(self) -> str:
        return f"{self.word} is not in the dictionary"


class MissingTiles(BadWord):
    """A word that needs more of a letter than the rack holds."""

    def __init__(self, word: str, letter: str, needed: int, held: int) -> None:
        super().__init__(word, letter, needed, held)
        self.word, self.letter, self.needed, self.held = word, letter, needed, held

    def __str__(self) -> str:
        return f"{self.word} needs {self.needed} of {self.letter}, and the rack has {self.held}"


class KeyTileUnused(BadWord):
    """A word without the rack's key tile."""

    def __init__(self, word: str, letter: str) -> None:
        super().__init__(word, letter)
        self.word, self.letter = word, letter

    def __str__(self) -> str:
        return f"{self.word} does not use the key tile, {self.letter}"


class Rack:
    """An immutable rack. "Best first" follows the twist, so lowball puts the worst hand first."""

    __slots__ = ("_dictionary", "_key", "_tiles", "_twist", "_wild")

    def __init__(
        self,
        tiles: str,
        dictionary: Dictionary,
        twist: Twist | None = None,
        key: str | None = None,
        wild: str | None = None,
    ) -> None:
        if strange := set(tiles) - set(dictionary.alphabet.letters):
            raise ValueError(f"{min(strange)!r} is not a tile")
        if key not in (tuple(tiles) if twist is Twist.KEY else (None,)):
            raise ValueError("the key twist, and no other, takes one of the tiles as its key")
        if wild not in (tuple(tiles) if twist is Twist.WILD else (None,)):
            raise ValueError("the wild twist, and no other, takes one of the tiles as its wild")
        self._tiles = dictionary.alphabet.in_order(tiles)
        self._dictionary, self._twist, self._key, self._wild = dictionary, twist, key, wild

    @property
    def tiles(self) -> str:
        """The tiles in alphabetical order, which shows the pairs and hides how they were dealt."""
        return self._tiles

    @property
    def language(self) -> str:
        return self._dictionary.language

    @property
    def dictionary(self) -> Dictionary:
        return self._dictionary

    @property
    def twist(self) -> Twist | None:
        return self._twist

    @property
    def key(self) -> str | None:
        """The letter that every word must use, in the key twist."""
        return self._key

    @property
    def wild(self) -> str | None:
        """The letter that counts as any, in the wild twist. Every tile of that letter is wild."""
        return self._wild

    @property
    def lowball(self) -> bool:
        return self._twist is Twist.LOWBALL

    def words(self) -> list[Hand]:
        """Return every playable word, best first."""
        return [entry.hand for entry in self.entries()]

    def common_words(self) -> list[Hand]:
        """Return the words that are fit to suggest, best first: familiar, and offending nobody."""
        return [entry.hand for entry in self.entries() if entry.common]

    def entries(self) -> list[Entry]:
        found = self._dictionary.playable_from(self._tiles, self._key)
        if self._wild:
            rescored = (entry._replace(hand=self.score(entry.hand.spelled)) for entry in found)
            return strongest_first(rescored)
        # A stable sort, so that among anagrams the most familiar stays first.
        return sorted(found, key=lambda entry: entry.hand) if self.lowball else found

    def score(self, word: str) -> Hand:
        """Return the hand that any five letters make under this rack's twist, playable or not."""
        return Hand(word, self.language, self._wild)

    def accept(self, word: str) -> Hand:
        """Return the word's hand, or raise the `BadWord` that says why it cannot be played."""
        hand = self.score(word)
        for letter in hand.word:
            needed, held = hand.word.count(letter), self._tiles.count(letter)
            if needed > held:
                raise MissingTiles(hand.word, letter, needed, held)
        if self._key and self._key not in hand.word:
            raise KeyTileUnused(hand.word, self._key)
        if self._dictionary.get(hand.word) is None:
            raise NotInDictionary(hand.word)
        return hand

    def rank(self, *words: str | Hand) -> list[Placed]:
        """Return the words with their places, best first."""
        return rank(*words, lowball=self.lowball, language=self.language, wild=self._wild)

    def __eq__(self, other: object) -> bool:
        return self._facts == other._facts if isinstance(other, Rack) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._facts)

    def __str__(self) -> str:
        return " ".join(self._tiles)

    def __repr__(self) -> str:
        facts = self._tiles, self._twist, self._key, self._wild
        return f"<Rack {' '.join(filter(None, facts))}>"

    @property
    def _facts(self) -> tuple[object, ...]:
        return self._tiles, self._twist, self._key, self._wild, self._dictionary
