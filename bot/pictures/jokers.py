"""Drawing the run's jokers as cards: a symbol on a sunburst, in the colour of its family."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import (
    CORAL,
    CREAM,
    GOLD,
    INK,
    MARGIN,
    SMOOTH,
    VIOLET,
    WIDTH,
    Canvas,
    piece,
)
from bot.pictures.glyphs import font, text_width
from bot.pictures.scenes import JokerCard, JokerCards

HEIGHT = 190

_WIDTH, _GAP, _RAYS = 160, 12, 16
_COLOURS = {
    "wild": VIOLET,
    "tiles": "#a9e6b4",
    "tries": "#a9e6b4",
    "chips": "#9fd4ff",
    "mult": CORAL,
    "times": GOLD,
}


def draw(scene: JokerCards) -> bytes:
    canvas = Canvas(HEIGHT + 2 * MARGIN)
    lay(canvas, MARGIN, scene.cards)
    return canvas.png()


def lay(canvas: Canvas, top: int, cards: Sequence[JokerCard]) -> None:
    """Lay cards in a centred row."""
    left = (WIDTH - len(cards) * (_WIDTH + _GAP) + _GAP) // 2
    for at, card in enumerate(cards):
        x, room = left + at * (_WIDTH + _GAP), _WIDTH - 12
        canvas.place(_blank(card.family), x, top)
        ImageDraw.Draw(canvas.image).text(
            _middle_of(card.symbol, x, top), card.symbol, CREAM, font(76)
        )
        size = next((size for size in (25, 22, 19) if text_width(card.name, size) <= room), 17)
        canvas.write(x + _WIDTH // 2, top + 158, card.name, size, INK, align=0.5, room=room)


def _middle_of(symbol: str, x: int, y: int) -> tuple[float, float]:
    """Return where to write a symbol so that its ink, and not its box, is centred on a card."""
    mask, (left, top) = font(76).getmask2(symbol)
    ink_left, ink_top, ink_right, ink_bottom = mask.getbbox()
    return x + _WIDTH / 2 - left - (ink_left + ink_right) / 2, y + 73 - top - (
        ink_top + ink_bottom
    ) / 2


@lru_cache(maxsize=len(_COLOURS))
def _blank(family: str) -> Image.Image:
    side = 134 * SMOOTH
    burst = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(burst)
    for ray in range(_RAYS):
        pen.pieslice((0, 0, side, side), ray * 360 / _RAYS, (ray + 0.5) * 360 / _RAYS, CREAM)
    pen.circle((side / 2, side / 2), side * 0.38, INK)
    card = piece(_WIDTH, HEIGHT, _COLOURS[family]).copy()
    card.alpha_composite(burst.reduce(SMOOTH), ((_WIDTH - 134) // 2, 6))
    return card
