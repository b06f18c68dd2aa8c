"""A secret rack that a player has seen and can still enter a word for."""

from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from scoring.words.spelling import is_word, spell


class OpenRack(NamedTuple):
    button_id: str
    """The id of the rack's Enter word button. It tells one of a player's racks from another."""
    tiles: str
    language: str
    until: datetime
    """The rack is not open after this. It may close sooner."""

    def spells(self, text: str) -> bool:
        """Return whether the tiles make these five letters, in the dictionary or not."""
        if not is_word(text, self.language):
            return False
        return Counter(spell(text, self.language)) <= Counter(self.tiles)


class RackSource(NamedTuple):
    """How to read one game's open racks from the database, as they stand at a given time."""

    of_player: Callable[[Connection, int, datetime], Iterable[OpenRack]]
    """Gives only the tiles that have been dealt. It may include a rack that is yet to be seen."""
    of_everybody: Callable[[Connection, datetime], Iterable[tuple[int, OpenRack]]]
    """Gives each rack with the id of a player who has seen it. It may include tiles yet to come."""
