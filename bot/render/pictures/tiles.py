"""Letter tiles."""

from collections.abc import Container
from functools import lru_cache

from PIL import Image, ImageColor, ImageDraw

from bot.render.pictures.felt import CREAM, INK, SMOOTH, Felt, font


def row_width(tiles: int, size: int) -> int:
    return tiles * size + (tiles - 1) * _gap(size)


def lay(
    felt: Felt, x: int, y: int, letters: str, size: int, marked: Container[str] = (), mark: str = ""
) -> None:
    """Lay tiles in a row. Marked letters are underlined as well as coloured."""
    for index, letter in enumerate(letters):
        sprite = _tile(letter, size, mark if letter in marked else CREAM)
        felt.place(sprite, x + index * (size + _gap(size)), y)


def _gap(size: int) -> int:
    return size // 9


@lru_cache(maxsize=256)
def _tile(letter: str, size: int, face: str) -> Image.Image:
    tile = _blank(size, face).copy()
    middle = size * (0.46 if face == CREAM else 0.41)
    ImageDraw.Draw(tile).text((size / 2, middle), letter, INK, font(int(size * 0.62)), "mm")
    return tile


@lru_cache(maxsize=16)
def _blank(size: int, face: str) -> Image.Image:
    side = size * SMOOTH
    edge = tuple(int(channel * 0.72) for channel in ImageColor.getrgb(face))
    large = Image.new("RGBA", (side, side))
    pen = ImageDraw.Draw(large)
    pen.rounded_rectangle((0, side * 0.1, side - 1, side - 1), side * 0.15, edge)
    pen.rounded_rectangle((0, 0, side - 1, side * 0.93), side * 0.15, face)
    if face != CREAM:
        pen.rounded_rectangle((side * 0.3, side * 0.75, side * 0.7, side * 0.81), side * 0.03, INK)
    return large.reduce(SMOOTH)
