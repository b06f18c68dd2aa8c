"""Drawing rows of letter tiles."""

from collections.abc import Container, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.pictures.canvas import CREAM, GOLD, INK, MIST, PANEL, PURPLE, VIOLET, WIDTH, Canvas, piece
from bot.pictures.glyphs import font
from bot.pictures.scenes import Tiles

_TILE, _BORDER, _LABEL = 78, 22, 34


def draw(scene: Tiles) -> bytes:
    labels = sum(bool(row.label) for row in scene.rows)
    pitch = _TILE + _gap(_TILE)
    canvas = Canvas(len(scene.rows) * pitch - _gap(_TILE) + labels * _LABEL + 2 * _BORDER)
    left, top = (WIDTH - row_width(max(len(r.letters) for r in scene.rows), _TILE)) // 2, _BORDER
    for letters, marked, label, wild, values in scene.rows:
        if label:
            canvas.write(left + 2, top + _LABEL // 2 - 5, label, 23, MIST)
            top += _LABEL
        lay(canvas, left, top, letters, _TILE, [marked], GOLD, stars(letters, wild), values)
        top += pitch
    return canvas.png_of_tiles()


def row_width(tiles: int, size: int) -> int:
    return tiles * size + (tiles - 1) * _gap(size)


def stars(letters: str, wild: str | None) -> str:
    """Return the `corners` that mark a rack's wild tiles."""
    return "".join("★" if wild and letter in wild else " " for letter in letters)


def lay(
    canvas: Canvas,
    x: int,
    y: int,
    letters: str,
    size: int,
    marked: Container[int | None],
    mark: str,
    corners: str = "",
    values: Sequence[int] = (),
) -> None:
    """Lay tiles in a row. Those at the marked positions are underlined as well as coloured.

    `corners` has a character for each wild tile, and a space for any other tile.
    """
    for index, letter in enumerate(letters):
        corner = corners[index : index + 1].strip()
        value = values[index] if values else None
        sprite = _tile(letter, size, mark if index in marked else None, corner, value)
        canvas.place(sprite, x + index * (size + _gap(size)), y)


def _gap(size: int) -> int:
    return size // 9


@lru_cache(maxsize=256)
def _tile(letter: str, size: int, mark: str | None, corner: str, value: int | None) -> Image.Image:
    if letter == " ":  # A place for a tile that is yet to come.
        return piece(size, size, PANEL)
    tile = piece(size, size, mark or (VIOLET if corner else CREAM)).copy()
    pen = ImageDraw.Draw(tile)
    if value:
        pen.text((size * 0.8, size * 0.72), str(value), INK, font(int(size * 0.32)), "mm")
    if corner:
        side = int(size * 0.5)
        tile.alpha_composite(piece(side, side, PURPLE), (size - side, 0))
        pen.text((size - side / 2, side * 0.47), corner, CREAM, font(int(side * 0.8)), "mm")
        pen.text((size * 0.3, size * 0.58), letter, INK, font(int(size * 0.5)), "mm")
        return tile
    if value:
        pen.text((size * 0.39, size * 0.42), letter, INK, font(int(size * 0.55)), "mm")
        return tile
    middle = size * (0.41 if mark else 0.46)
    pen.text((size / 2, middle), letter, INK, font(int(size * 0.62)), "mm")
    if mark:
        pen.rectangle((size * 0.3, size * 0.76, size * 0.7, size * 0.8), INK)
    return tile
