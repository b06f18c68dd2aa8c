"""Drawing rows of playing cards under a title."""

from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import CREAM, GOLD, INK, MARGIN, MIST, WIDTH, Canvas, piece
from bot.pictures.glyphs import drawable, font
from bot.pictures.scenes import CardRow, CardRows
from scoring.cards import Card, Suit
from scoring.cards.card import AnyCard, Unsuited

_RED, _IDLE = "#c8202f", "#8fa89b"
_LABEL_ROOM, _PADDING, _SPACE = 230, 10, 8


def draw(scene: CardRows) -> bytes:
    """Return the PNG. Cards are as large as their number allows."""
    title, subtitle, rows = scene
    labelled = any(row.label or row.caption for row in rows)
    most = max(len(row.cards) for row in rows)
    room = WIDTH - 2 * MARGIN - _LABEL_ROOM * labelled
    pitch = min(room // max(most, 1), 130 if len(rows) <= 2 else 88 if len(rows) <= 5 else 52)
    width = pitch - max(3, pitch // 12)
    height = width * 7 // 5 + 2 * _PADDING

    top = Canvas.heading_height(subtitle)
    canvas = Canvas(top + len(rows) * (height + _SPACE) + 10)
    canvas.heading(title, subtitle)
    for index, row in enumerate(rows):
        y = top + index * (height + _SPACE)
        canvas.panel(y, height, GOLD if row.won else None)
        x = WIDTH - MARGIN - len(row.cards) * pitch if labelled else (WIDTH - most * pitch) // 2 + 2
        _label(canvas, y + height // 2, row, x - 2 * MARGIN)
        for card in row.cards:
            face = GOLD if card in row.marked else _IDLE if card in row.idle else CREAM
            canvas.place(_card(card, width, face), x, y + _PADDING)
            x += pitch
    return canvas.png()


def _label(canvas: Canvas, middle: int, row: CardRow, room: int) -> None:
    label, colour = drawable(row.label) or row.nameless, GOLD if row.won else CREAM
    canvas.write(MARGIN + 8, middle - 15 * bool(row.caption), label, 30, colour, room=room)
    canvas.write(MARGIN + 8, middle + 18 * bool(label), row.caption, 22, MIST, room=room)


@lru_cache(maxsize=128)
def _card(card: AnyCard, width: int, face: str) -> Image.Image:
    height = width * 7 // 5
    sprite = piece(width, height, face).copy()
    if isinstance(card, Card):
        colour = _RED if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else INK
        rank, suit, size = card.rank.symbol, str(card.suit), 0.52
    elif isinstance(card, Unsuited):
        colour, rank, suit, size = INK, card.rank.symbol, "", 0.52
    else:
        colour, rank, suit, size = "#6b3fb5", "JOKER", "★", 0.25
    pen = ImageDraw.Draw(sprite)
    pen.text((width / 2, height * 0.23), rank, colour, font(int(width * size)), "mm")
    pen.text((width / 2, height * 0.67), suit, colour, font(int(width * 0.7)), "mm")
    return sprite
