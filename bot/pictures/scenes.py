"""What each kind of picture shows. A scene can be described without loading Pillow."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from scoring.cards.card import AnyCard


class WordRow(NamedTuple):
    name: str
    nameless: str
    """Drawn instead of a name that the font cannot draw."""
    word: str
    """Empty for a player who entered no word."""
    caption: str
    marked: str
    won: bool
    held: str = ""
    """The player's private tiles, in Hold'em."""


class Showdown(NamedTuple):
    title: str
    reason: Callable[[Sequence[str]], str]
    """Returns the subtitle, given the rows' names as they will be drawn."""
    rows: Sequence[WordRow]
    """Best first."""
    rack_label: str
    rack: str
    key: str | None = None


class CardRow(NamedTuple):
    cards: Sequence[AnyCard]
    label: str = ""
    caption: str = ""
    won: bool = False
    marked: Collection[AnyCard] = ()
    """The cards that decided the result, drawn in gold."""
    idle: Collection[AnyCard] = ()
    """The cards that do not play."""
    nameless: str = ""
    """Drawn instead of a label that the font cannot draw."""


class CardRows(NamedTuple):
    title: str
    subtitle: str
    rows: Sequence[CardRow]


class Chart(NamedTuple):
    name: str
    nameless: str
    ratings: Sequence[int]
    """Two or more, oldest first."""
    caption: str


class Board(NamedTuple):
    tiles: str
    places: int


class Step(NamedTuple):
    name: str
    nameless: str
    place: int
    label: str
    caption: str


class Podium(NamedTuple):
    title: str
    subtitle: str
    steps: Sequence[Step]
    """Up to three, best first."""


Scene = Showdown | CardRows | Chart | Board | Podium
