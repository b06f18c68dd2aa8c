"""Measuring and rasterising text in the bundled font."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont, features

SHAPING = bool(features.check("raqm"))
"""Whether Pillow can join and reorder Arabic and Hebrew. It needs the system's FriBiDi."""

_FONT = Path(__file__).parent / "fonts/DejaVuSans-Bold.ttf"


class Mask(NamedTuple):
    image: Image.Image
    offset: tuple[int, int]
    width: float


@cache
def font(size: int, shaping: bool = False) -> ImageFont.FreeTypeFont:
    layout = ImageFont.Layout.RAQM if shaping else ImageFont.Layout.BASIC
    return ImageFont.truetype(_FONT, size, layout_engine=layout)


def masks(text: str, size: int) -> list[Mask]:
    """Return a line's glyph masks, left to right. One for each character caches well."""
    if SHAPING and any(map(_is_right_to_left, text)):
        # The invisible mark keeps an English sentence in order around a name that opens it.
        return [_mask("\N{LEFT-TO-RIGHT MARK}" + text, size, True)]
    return [_mask(character, size) for character in text]


def text_width(text: str, size: int) -> float:
    return sum(mask.width for mask in masks(text, size))


def drawable(name: str) -> str:
    """Return what can be drawn of a name, or nothing if that is under half of its letters."""
    name = unicodedata.normalize("NFKC", name)
    drawn = "".join(filter(_can_draw, name))
    recognisable = 2 * sum(map(str.isalpha, drawn)) >= sum(map(str.isalpha, name))
    has_ink = any(
        unicodedata.category(each)[0] in "LNPS" and _mask(each, 24).image.getbbox()
        for each in drawn
    )
    return " ".join(drawn.split()) if recognisable and has_ink else ""


@lru_cache(maxsize=2048)
def _mask(text: str, size: int, shaping: bool = False) -> Mask:
    face = font(size, shaping)
    left, top, right, bottom = map(int, face.getbbox(text))
    image = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(image).text((-left, -top), text, 255, face)
    return Mask(image, (left, top), face.getlength(text))


def _is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL")


def _can_draw(character: str) -> bool:
    if _is_right_to_left(character) and not SHAPING:
        return False
    return character == " " or _mask(character, 24).image != _mask("\U0010ffff", 24).image
