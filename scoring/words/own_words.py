"""The changes that a group of players makes to a language's dictionary."""

from collections import Counter
from typing import NamedTuple, Self


class OwnWords(NamedTuple):
    """Words are given as their tiles. The default changes nothing."""

    wide: bool = False
    """Whether the language's wide list can be played too."""
    allowed: frozenset[str] = frozenset()
    banned: frozenset[str] = frozenset()

    def within(self, tiles: str) -> Self:
        """Return only the changes that matter to a rack of these tiles."""
        if not (self.allowed or self.banned):
            return self
        held = Counter(tiles)
        allowed, banned = (
            frozenset(word for word in words if word[0] in held and Counter(word) <= held)
            for words in (self.allowed, self.banned)
        )
        return self._replace(allowed=allowed, banned=banned)


STANDARD = OwnWords()
