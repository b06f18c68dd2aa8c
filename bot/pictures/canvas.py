"""The canvas that every picture is drawn on, with the shared colours and shapes."""

import io
import zlib
from functools import cache, lru_cache
from itertools import product

from PIL import Image, ImageColor, ImageDraw

from bot.pictures.glyphs import font, masks, text_width

WIDTH = 720
MARGIN = 28
CORNER = 104
"""A chat client lays its download button over the top right corner, so this much stays empty."""

FELT = "#0f4434"
PANEL = "#185843"
CREAM = "#fbf6e9"
MIST = "#b3d6c6"
GOLD = "#ffcd4d"
CORAL = "#ff9d8a"
VIOLET = "#d3bcff"
PURPLE = "#5b2fb8"
INK = "#1d2622"

SMOOTH = 3
"""Pillow's shapes have hard edges, so curves are drawn this much larger and then reduced."""

_BETWEEN_CORNERS = WIDTH - 2 * CORNER


class Canvas:
    """A green felt background of fixed width, with methods that draw text and panels on it."""

    def __init__(self, height: int) -> None:
        self.image = Image.new("RGB", (WIDTH, height), FELT)

    def write(
        self,
        x: int,
        middle: int,
        text: str,
        size: int,
        colour: str,
        align: float = 0,
        room: int = 0,
    ) -> int:
        """Write one line centred on the height `middle`, cut to fit `room`, and return its width.

        `align` is 0 for text that starts at `x`, 0.5 for centred and 1 for text that ends there.
        """
        room = room or WIDTH - 2 * MARGIN
        while len(text) > 2 and text_width(text, size) > room:
            text = text[:-2].rstrip() + "…"
        left = x - align * text_width(text, size)
        ascent, descent = font(size).getmetrics()
        top, pen = middle - (ascent + descent) // 2, left
        for mask, (dx, dy), advance in masks(text, size):
            self.image.paste(colour, (round(pen) + dx, top + dy), mask)
            pen += advance
        return round(pen - left)

    @staticmethod
    def heading_height(subtitle: str) -> int:
        return max(CORNER, 92 + 34 * len(_wrapped(subtitle, 26)))

    def heading(self, title: str, subtitle: str) -> None:
        """Write a title and a wrapped subtitle, in the room that `heading_height` gives."""
        fits = (size for size in (46, 38, 30) if text_width(title, size) <= _BETWEEN_CORNERS)
        middle = 46 if subtitle else CORNER // 2
        self.write(WIDTH // 2, middle, title, next(fits, 24), GOLD, 0.5, _BETWEEN_CORNERS)
        for index, line in enumerate(_wrapped(subtitle, 26)):
            self.write(WIDTH // 2, 94 + 34 * index, line, 26, CREAM, align=0.5)

    def panel(self, top: int, height: int, outline: str | None = None) -> None:
        """Lay a rounded panel across the picture."""
        self.place(_panel(height, outline), MARGIN - 10, top)

    def place(self, sprite: Image.Image, x: int, y: int) -> None:
        self.image.paste(sprite, (x, y), sprite if sprite.mode == "RGBA" else None)

    def png(self) -> bytes:
        return _encoded(self.image)

    def png_of_tiles(self) -> bytes:
        """Return a smaller, quicker PNG with a fixed palette, which suits only tiles and text."""
        return _encoded(self.image.quantize(palette=_tile_palette(), dither=Image.Dither.NONE))


@lru_cache(maxsize=32)
def piece(width: int, height: int, face: str) -> Image.Image:
    """Return a blank tile or card, with a darker edge below. Copy it before drawing on it."""
    right, bottom = width * SMOOTH - 1, height * SMOOTH - 1
    large = Image.new("RGBA", (right + 1, bottom + 1))
    pen = ImageDraw.Draw(large)
    pen.rounded_rectangle((0, right * 0.1, right, bottom), right * 0.15, _edge_of(face))
    pen.rounded_rectangle((0, 0, right, bottom - right * 0.07), right * 0.15, face)
    return large.reduce(SMOOTH)


def _edge_of(face: str) -> str:
    return "#" + bytes(int(channel * 0.72) for channel in ImageColor.getrgb(face)).hex()


def _encoded(image: Image.Image) -> bytes:
    file = io.BytesIO()
    # Flat colour packs well as runs, and this is the quickest that Pillow writes a PNG.
    image.save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)
    return file.getvalue()


@cache
def _tile_palette() -> Image.Image:
    """Return the colours of tiles and of text, with the shades along their smoothed edges."""
    faces = CREAM, GOLD, CORAL, VIOLET
    blends = [
        (FELT, _edge_of(PANEL)),
        *((PURPLE, other) for other in (FELT, CREAM, VIOLET, _edge_of(PURPLE))),
        *product((FELT, PANEL), (MIST, *faces, *map(_edge_of, faces))),
        *((face, other) for face in faces for other in (INK, _edge_of(face))),
    ]
    shades = {
        bytes(
            round(a + (b - a) * step / 7)
            for a, b in zip(*map(ImageColor.getrgb, pair), strict=True)
        )
        for pair in blends
        for step in range(8)
    }
    palette = Image.new("P", (1, 1))
    palette.putpalette(b"".join(sorted(shades)))
    return palette


def _wrapped(text: str, size: int) -> list[str]:
    """Return text as lines that fit between the margins, and the first between the corners."""
    lines: list[str] = []
    for word in text.split():
        room = WIDTH - 2 * MARGIN if lines[1:] else _BETWEEN_CORNERS
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


@lru_cache(maxsize=16)
def _panel(height: int, outline: str | None) -> Image.Image:
    width, radius = WIDTH - 2 * MARGIN + 20, 18
    # Only the corners need smoothing, so a narrow panel is drawn and its middle stretched.
    size = (3 * radius * SMOOTH, height * SMOOTH)
    large = Image.new("RGB", size, FELT)
    box = (0, 0, size[0] - 1, size[1] - 1)
    ImageDraw.Draw(large).rounded_rectangle(box, radius * SMOOTH, PANEL, outline, 3 * SMOOTH)
    narrow = large.reduce(SMOOTH)
    panel = narrow.crop((radius, 0, radius + 1, height)).resize(
        (width, height), Image.Resampling.NEAREST
    )
    panel.paste(narrow.crop((0, 0, radius, height)))
    panel.paste(narrow.crop((2 * radius, 0, 3 * radius, height)), (width - radius, 0))
    return panel
