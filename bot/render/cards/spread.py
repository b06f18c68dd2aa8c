"""Cards laid out for a picture, described without loading Pillow."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from bot.render.reply import Picture
from scoring.cards.card import AnyCard, written


class Row(NamedTuple):
    cards: Sequence[AnyCard]
    label: str = ""
    caption: str = ""
    won: bool = False
    marked: Collection[AnyCard] = ()
    """The cards that decided."""
    idle: Collection[AnyCard] = ()
    """The cards that do not play."""


def picture(title: str, subtitle: str, rows: Sequence[Row]) -> Picture:
    def draw() -> bytes:
        from bot.render.pictures import playing_cards

        return playing_cards.draw(title, subtitle, rows)

    laid = "; ".join(f"{row.label} {written(row.cards)} {row.caption}".strip() for row in rows)
    return Picture("cards.png", f"Playing cards: {laid}. {title}. {subtitle}".strip(), draw)
