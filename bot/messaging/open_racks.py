"""A secret rack that a player has seen and can still enter a word for."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from scoring.words.spelling import is_word, plain_letter, spell


class OpenRack(NamedTuple):
    button_id: str
    """The id of the rack's Enter word button. It tells one of a player's racks from another."""
    tiles: str
    language: str
    until: datetime
    """The rack is not open after this. It may close sooner."""
    shown_in: str | None = None
    """The language of the screen that showed the rack. A restart forgets it."""

    def spells(self, text: str) -> bool:
        """Return whether the tiles make these five letters, in the dictionary or not.

        Accents are ignored, because the answer to ATAKU may name ATAKŲ.
        """
        if not is_word(text, self.language):
            return False
        return _bare(spell(text, self.language)) <= _bare(self.tiles)


def _bare(tiles: str) -> Counter[str | None]:
    return Counter(map(plain_letter, tiles))
