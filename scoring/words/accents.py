"""How a word is written, with the accents that its tiles have lost: MÜDE for MUEDE."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from scoring.words.folders import rows_of
from scoring.words.spelling import spell, visible

_LATIN = re.compile("[A-ZÀ-ÖØ-Þ\u0100-\u017eẞ]+")


def in_capitals(text: str) -> str:
    """Return text in capitals that keep every letter. `str.upper` would turn ß into SS."""
    return unicodedata.normalize("NFC", visible(text.strip())).replace("ß", "ẞ").upper()


def usual_spelling(tiles: str, language: str) -> str:
    """Return the most frequent of the words that these tiles spell, or else the tiles."""
    return spellings_in(language).get(tiles, (tiles,))[0]


def as_spelled(typed: str, tiles: str, language: str) -> str:
    """Return a word as it was typed if that is a right spelling, and otherwise put right.

    FORCA and FORÇA are both Portuguese words, so each stays as it is, but FACIL becomes FÁCIL.
    """
    if not (spellings := spellings_in(language)):
        return tiles
    typed, known = in_capitals(typed), spellings.get(tiles)
    if known:
        return typed if typed in known else known[0]
    return typed if _LATIN.fullmatch(typed) else tiles


@cache
def spellings_in(language: str) -> Mapping[str, tuple[str, ...]]:
    """Return the spellings of each word that has one with an accent, the most frequent first."""

    def parse(words: list[str]) -> tuple[str, tuple[str, ...]]:
        tiles, *others = {spell(word, language) for word in words}
        if others:
            raise ValueError("the spellings on one line must have the same tiles")
        return tiles, tuple(map(in_capitals, words))

    return dict(rows_of(language, "spellings", parse))
