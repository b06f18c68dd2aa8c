"""Drawing rows of letter tiles."""

from collections.abc import Container
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import CREAM, GOLD, INK, MIST, PANEL, WIDTH, Canvas, piece
from bot.pictures.glyphs import font
from bot.pictures.scenes import Tiles

_TILE, _BORDER, _LABEL = 78, 22, 34


def draw(scene: Tiles) -> bytes:
    labels = sum(bool(row.label) for row in scene.rows)
    pitch = _TILE + _gap(_TILE)
    canvas = Canvas(len(scene.rows) * pitch - _gap(_TILE) + labels * _LABEL + 2 * _BORDER)
    left, top = (WIDTH - row_width(max(len(r.letters) for r in scene.rows), _TILE)) // 2, _BORDER
    for letters, marked, label in scene.rows:
        if label:
            canvas.write(left + 2, top + _LABEL // 2 - 5, label, 23, MIST)
            top += _LABEL
        lay(canvas, left, top, letters, _TILE, [marked], GOLD)
        top += pitch
    return canvas.png_of_tiles()


def row_width(tiles: int, size: int) -> int:
    return tiles * size + (tiles - 1) * _gap(size)


def lay(
    canvas: Canvas,
    x: int,
    y: int,
    letters: str,
    size: int,
    marked: Container[int | None],
    mark: str,
) -> None:
    """Lay tiles in a row. Those at the marked positions are underlined as well as coloured."""
    for index, letter in enumerate(letters):
        sprite = _tile(letter, size, mark if index in marked else CREAM)
        canvas.place(sprite, x + index * (size + _gap(size)), y)


def _gap(size: int) -> int:
    return size // 9


@lru_cache(maxsize=256)
def _tile(letter: str, size: int, face: str) -> Image.Image:
    if letter == " ":  # A place for a tile that is yet to come.
        return piece(size, size, PANEL)
    tile = piece(size, size, face).copy()
    pen = ImageDraw.Draw(tile)
    middle = size * (0.46 if face == CREAM else 0.41)
    pen.text((size / 2, middle), letter, INK, font(int(size * 0.62)), "mm")
    if face != CREAM:
        pen.rectangle((size * 0.3, size * 0.76, size * 0.7, size * 0.8), INK)
    return tile
