"""Cards laid out for a picture, described without loading Pillow."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.render.reply import Picture, Reply
from scoring.cards.card import AnyCard, written

_CARD = r"(?:(?:10|[2-9JQKA])[♠♥♦♣]|\bJoker\b)"
_RUN_OF_CARDS = re.compile(rf"{_CARD}(?: {_CARD})*")


class Row(NamedTuple):
    cards: Sequence[AnyCard]
    label: str = ""
    caption: str = ""
    won: bool = False
    marked: Collection[AnyCard] = ()
    """The cards that decided."""
    idle: Collection[AnyCard] = ()
    """The cards that do not play."""


def illustrated(text: str, title: str, subtitle: str, rows: Sequence[Row]) -> Reply:
    """Return a reply about cards, with a picture of these rows."""

    def draw() -> bytes:
        from bot.render.pictures import playing_cards

        return playing_cards.draw(title, subtitle, rows)

    laid = "; ".join(f"{row.label} {written(row.cards)} {row.caption}".strip() for row in rows)
    alt = f"Playing cards: {laid}. {title}. {subtitle}".strip()
    # Outside code, suits turn into emoji, and the black ones vanish in a dark theme.
    return Reply(_RUN_OF_CARDS.sub(r"`\g<0>`", text), picture=Picture("cards.png", alt, draw))
