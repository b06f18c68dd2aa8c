"""What a joker can do, and what it may look at. `jokers.py` has the table of them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scoring import Hand, Rack


class Play(NamedTuple):
    """One word, as the jokers see it."""

    word: str
    hand: Hand
    """What the word makes once its wild letters have been replaced."""
    shape: str
    """A `v` for each vowel of the word, and a `c` for each consonant."""
    values: Sequence[int]
    """The chips that each of the word's tiles is worth."""
    tiles: str
    """The rack's tiles, in alphabetical order."""
    dealt: str
    """The tiles as they were before any joker added to them."""
    kept: Sequence["Play"]
    """The best word of each earlier rack."""

    @property
    def last_word(self) -> str:
        return self.kept[-1].word if self.kept else ""


@dataclass(frozen=True)
class Joker:
    """A joker sets only the fields that it needs. `mult` is added before `times` multiplies."""

    key: str
    """The stored name, which must never change."""
    symbol: str
    """A character that is both an emoji and in the bundled font."""
    name: str
    line: str
    chips: Callable[[Play], int] = lambda play: 0
    mult: Callable[[Play], int] = lambda play: 0
    times: Callable[[Play], int] = lambda play: 1
    wild: Callable[[Rack, str], str] = lambda rack, word: ""
    """Returns the letters that are wild in a word. With no word, those that are wild in all."""
    tiles: Callable[[Rack], str] = lambda rack: ""
    """Returns the tiles to add to a dealt rack."""
    tries: int = 0
    reads_last_word: bool = False
    """Whether the screen must remind the player of `Play.last_word`."""

    @property
    def family(self) -> str:
        """The first of its fields that the joker sets, which picks the colour of its card."""
        fields = ("wild", "tiles", "tries", "times", "mult", "chips")
        return next(name for name in fields if getattr(self, name) != getattr(Joker, name))
