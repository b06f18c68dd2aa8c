"""What each kind of picture shows. A scene can be described without loading Pillow."""

from collections.abc import Collection, Sequence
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
    wilds: str = ""
    """What each wild tile of the word counts as, with a space for any other tile."""


class Showdown(NamedTuple):
    title: str
    rows: Sequence[WordRow]
    """Best first."""
    rack_label: str = ""
    rack: str = ""
    key: str | None = None
    wild: str | None = None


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


class Profile(NamedTuple):
    name: str
    nameless: str
    accuracy: str
    caption: str
    """Says what the accuracy and its line are."""
    trend: Sequence[int]
    """Accuracies from 0 to 100, oldest first. Fewer than two draw no line."""
    hands: Sequence[tuple[str, bool]]
    """The name of each of the eight hands, best first, and whether the player has made it."""
    figures: Sequence[tuple[str, str]]
    """Up to three values, each with its label."""


class TileRow(NamedTuple):
    letters: str
    """A space is the place of a tile that is yet to come."""
    marked: int | None = None
    """The position of the key tile."""
    label: str = ""
    wild: str | None = None
    """Each letter that is wild."""
    values: tuple[int, ...] = ()
    """A number for the corner of each tile."""


class Tiles(NamedTuple):
    """A rack, or Hold'em's tiles, in rows of up to eight."""

    rows: tuple[TileRow, ...]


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


class JokerCard(NamedTuple):
    symbol: str
    name: str
    family: str
    """What the joker changes, which picks its colour."""


class JokerCards(NamedTuple):
    cards: Sequence[JokerCard]
    """Up to four."""


class RunStep(NamedTuple):
    points: str
    cleared: bool


class RunCard(NamedTuple):
    title: str
    subtitle: str
    score: str
    steps: Sequence[RunStep | None]
    """One for each rack, or None for a rack that was not reached."""
    caption: str
    jokers: Sequence[JokerCard]


Scene = Showdown | CardRows | Profile | Tiles | Podium | JokerCards | RunCard
