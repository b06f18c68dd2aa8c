"""Recognising a slur, also behind accents, look-alike characters and stretched letters."""

import re
import unicodedata
from functools import cache
from string import ascii_uppercase
from typing import NamedTuple

from scoring.words.alphabet import alphabet_of
from scoring.words.folders import DEFAULT, SHARED, languages, rows_of
from scoring.words.spelling import plain_letter

_LOOKALIKES = str.maketrans(
    "0134569@$!¡ıАВЕКМНОРСТУХІЅΑΒΕΙΚΜΝΟΡΤΥΧɢɪɴʀ",
    "OIEASGGASIIIABEKMHOPCTYXISABEIKMNOPTYXGINR",
)
_LATIN = re.compile("[A-ZÀ-ÖØ-ÞĀ-įŊ-ž]+")
_FLAG_LETTERS = dict(enumerate(ascii_uppercase, ord("🇦")))


class _Slurs(NamedTuple):
    whole: re.Pattern[str]
    hidden: re.Pattern[str]
    """The slurs that also count inside a longer word."""
    innocents: re.Pattern[str]
    borrowed: dict[str, frozenset[str]]
    """The languages whose slurs count too, each with the words that are harmless in this one."""

    def match(self, letters: str) -> bool:
        if self.whole.fullmatch(letters):
            return not self.innocents.search(letters)
        hidden = self.hidden
        return bool(hidden.search(letters) and hidden.search(self.innocents.sub("-", letters)))


def is_slur(text: str, language: str = DEFAULT) -> bool:
    """Return whether a word is a slur or hides one, to a reader of this language."""
    slurs = _slurs_of(language)
    if not slurs.borrowed and text.isascii() and text.isalpha():  # The usual case has one reading.
        return slurs.match(text.upper())
    for reading in _readings(text, language):
        if slurs.match(reading):
            return True
    for other, harmless in slurs.borrowed.items():
        for reading in _readings(text, other):
            if _slurs_of(other).match(reading) and _readings(text, language)[0] not in harmless:
                return True
    return False


def _readings(text: str, language: str) -> list[str]:
    if text.isascii() and text.isalpha():
        return [text.upper()]
    if _LATIN.fullmatch(text):  # Quicker, for a word with accents that the judge has been given.
        return [text.upper().translate(_latin_as_tiles(language))]
    shaped = unicodedata.normalize("NFKC", text).translate(_FLAG_LETTERS).upper()
    # A digit or a sign may stand for a letter, or may only be padding.
    return [_as_tiles(reading, language) for reading in (shaped, shaped.translate(_LOOKALIKES))]


def _as_tiles(text: str, language: str) -> str:
    tiles = alphabet_of(language).tiles
    return "".join(tiles.get(character) or plain_letter(character) or "" for character in text)


@cache
def _latin_as_tiles(language: str) -> dict[int, str]:
    return {code: _as_tiles(chr(code), language) for code in range(ord("ž"))}


@cache
def _slurs_of(language: str) -> _Slurs:
    whole: list[str] = []
    hidden: list[str] = []
    innocents: list[str] = []
    borrowed: dict[str, frozenset[str]] = {}
    rows = (row for code in (SHARED, language) for row in rows_of(code, "slurs", _checked))
    for entry, *hosts in rows:
        if entry.startswith("+"):
            borrowed[entry[1:]] = frozenset(map(str.upper, hosts))
            continue
        slur, starred = entry.lstrip("*").upper(), entry.startswith("*")
        innocents += map(str.upper, hosts)
        # Short ones get little slack, since it would catch names such as Jaap and Kikelomo.
        if len(slur) < 5:
            whole.append(f".?{slur}.?" if starred else f"{slur}[SZ]?")
            continue
        stretched = re.sub(r"(.)\1*", r"\g<0>\1*+", slur)
        (hidden if starred else whole).append(stretched if starred else f"{stretched}[SZ]*")
    return _Slurs(_any_of(whole), _any_of(hidden), _any_of(innocents), borrowed)


def _checked(row: list[str]) -> list[str]:
    entry, *hosts = row
    if entry.startswith("+") and entry[1:] not in languages():
        raise ValueError(f"there is no language {entry[1:]!r} to take slurs from")
    if odd := [word for word in (entry.lstrip("*+"), *hosts) if not word.isalpha()]:
        raise ValueError(f"{odd[0]!r} must be letters, and nothing else")
    return row


def _any_of(patterns: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")
