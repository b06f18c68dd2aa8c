"""Recognising a slur, also behind accents, look-alike characters and stretched letters."""

import re
import unicodedata
from pathlib import Path

from scoring.words.spelling import plain_letter

_LOOKALIKES = str.maketrans(
    "0134569@$!¡ıАВЕКМНОРСТУХІЅΑΒΕΙΚΜΝΟΡΤΥΧɢɪɴʀ",
    "OIEASGGASIIIABEKMHOPCTYXISABEIKMNOPTYXGINR",
)
_FLAG_LETTERS = {0x1F1E6 + offset: ord("A") + offset for offset in range(26)}


def _patterns() -> list[re.Pattern[str]]:
    """Return patterns for whole words, for slurs that hide in longer ones, and for exceptions."""
    whole: list[str] = []
    hidden: list[str] = []
    innocents: list[str] = []
    for line in (Path(__file__).parent / "data/slurs.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            entry, *hosts = line.upper().split()
            slur, starred = entry.lstrip("*"), entry.startswith("*")
            innocents += hosts
            # Short ones get little slack, since it would catch names such as Jaap and Kikelomo.
            if len(slur) < 5:
                whole.append(f".?{slur}.?" if starred else f"{slur}[SZ]?")
                continue
            stretched = re.sub(r"(.)\1*", r"\g<0>\1*+", slur)
            (hidden if starred else whole).append(stretched if starred else f"{stretched}[SZ]*")
    return [re.compile("|".join(each)) for each in (whole, hidden, innocents)]


_WHOLE, _HIDDEN, _INNOCENTS = _patterns()


def is_slur(text: str) -> bool:
    """Return whether a word is a slur or hides one."""
    if text.isascii() and text.isalpha():
        return _matches(text.upper())
    shaped = unicodedata.normalize("NFKC", text).translate(_FLAG_LETTERS).upper()
    # A digit or a sign may stand for a letter, or may only be padding.
    return any(
        _matches("".join(plain_letter(character) or "" for character in reading))
        for reading in (shaped, shaped.translate(_LOOKALIKES))
    )


def _matches(letters: str) -> bool:
    if _WHOLE.fullmatch(letters):
        return not _INNOCENTS.search(letters)
    return bool(_HIDDEN.search(letters) and _HIDDEN.search(_INNOCENTS.sub("-", letters)))
