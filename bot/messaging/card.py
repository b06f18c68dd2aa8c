"""The layout of a reply that is a card: a box with a picture, some lines, and then buttons."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from bot.messaging.controls import Menu


class Row(NamedTuple):
    """A line or two of a card, with any menu under them."""

    text: str
    menu: Menu | None = None


@dataclass(frozen=True, slots=True)
class Card:
    colour: int
    """The colour of the card's edge."""
    rows: tuple[Row, ...] = ()
    """These stand between the reply's text and the reply's buttons."""

    def with_rows(self, *rows: Row) -> Self:
        return replace(self, rows=rows)


GAME = Card(0x2E9E6F)
"""Something to play now."""
RESULT = Card(0xFFCD4D)
INFO = Card(0x5B8DD9)
"""Help, boards, settings and moderation."""
WARNING = Card(0xE5534B)
"""A question before something that cannot be undone."""
