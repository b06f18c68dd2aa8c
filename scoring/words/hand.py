"""A word read as a poker hand."""

from string import ascii_uppercase

from scoring.ladder import WORDS, Category
from scoring.ranking import Group, Ranked, arrange, group
from scoring.words.spelling import LENGTH, spell

STRAIGHTS = frozenset(ascii_uppercase[top : top + LENGTH] for top in range(26 - LENGTH + 1))

_PLACES = {category: WORDS.place(category) for category in WORDS.rungs}


class Hand(Ranked):
    """An immutable hand. The greater hand wins; anagrams are equal and hash alike."""

    __slots__ = ("_word",)

    def __init__(self, word: str) -> None:
        self._word = word = spell(word)
        category, arranged = arrange(word)
        letters = "".join(arranged)
        self._key = (_PLACES[Category.STRAIGHT if letters in STRAIGHTS else category], letters)

    @property
    def word(self) -> str:
        """The word in capitals, without accents."""
        return self._word

    @property
    def category(self) -> Category:
        return WORDS.rungs[self._key[0]]

    @property
    def letters(self) -> str:
        """The letters in the order they count: PPERU for UPPER."""
        letters: str = self._key[1]
        return letters

    @property
    def groups(self) -> tuple[Group[str], ...]:
        """The groups in the order they count, kickers last."""
        return group(self.letters)

    def __repr__(self) -> str:
        return f"<Hand {self._word}: {self.category}>"


def score(word: str) -> Hand:
    """Return the hand that a word makes, or raise `BadWord`. Case and accents do not matter."""
    return Hand(word)
