"""What one language brings to a game: its words, and racks to make them from."""

from collections.abc import Callable
from functools import cache
from string import ascii_uppercase
from typing import TYPE_CHECKING

from scoring.words.dealing import Dealer
from scoring.words.dictionary import COMMON_SIZE, RARE_SIZE, Dictionary, Entry
from scoring.words.hand import Hand
from scoring.words.rack import Rack, Twist
from scoring.words.spelling import is_word, spell

if TYPE_CHECKING:
    from random import Random


class Lexicon:
    """`word in lexicon` says whether a word can be played. Case and accents do not matter."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.dealer = Dealer(dictionary)

    def __contains__(self, word: object) -> bool:
        if isinstance(word, Hand):
            word = word.word
        return isinstance(word, str) and is_word(word) and bool(self.dictionary.get(spell(word)))

    def deal(self, random: "Random", twist: Twist | str | None = None) -> Rack:
        """Return a rack with plenty to find, chosen to suit the twist."""
        return self.dealer.deal(random, Twist(twist) if twist else None)

    def rack(self, tiles: str, twist: Twist | str | None = None, key: str | None = None) -> Rack:
        """Return the rack with these tiles, such as one that was dealt earlier and stored."""
        return Rack(
            "".join(tiles.upper().split()),
            self.dictionary,
            Twist(twist) if twist else None,
            key and key.upper(),
        )


Lexicons = Callable[[str], Lexicon]
"""Finds the lexicon for a language's code."""


@cache
def lexicon(language: str) -> Lexicon:
    """Return a language's lexicon, loading it on first use, or raise `LookupError`."""
    if language != "en":
        raise LookupError(f"there is no lexicon for {language!r}, only for 'en'")
    sizes = dict.fromkeys(_listed("further"), RARE_SIZE)
    scowl = _listed("dictionary")
    sizes |= zip(scowl[::2], map(int, scowl[1::2]), strict=True)
    sizes |= dict.fromkeys(_listed("everyday"), COMMON_SIZE)
    sizes |= dict.fromkeys(_listed("rare"), RARE_SIZE)
    coarse = set(_listed("coarse"))
    entries = (Entry(Hand(word), size, word in coarse) for word, size in sizes.items())
    return Lexicon(Dictionary(ascii_uppercase, entries, coarse))


def _listed(name: str) -> list[str]:
    from pathlib import Path  # Not at the top, where it would slow `import scoring`.

    lines = (Path(__file__).parent / f"data/{name}.txt").read_text("utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]
