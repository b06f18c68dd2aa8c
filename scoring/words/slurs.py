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
    """Return patterns for whole-word slurs, for those that hide in words, and for exceptions."""
    whole: list[str] = []
    hidden: list[str] = []
    innocents: list[str] = []
    for line in (Path(__file__).parent / "data/slurs.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            slur, *hosts = line.upper().split()
            # Each run of a letter may go on: a plain first character also keeps the search quick.
            stretched = re.sub(r"([A-Z])\1*", r"\g<0>\1*+", slur.lstrip("*"))
            if slur.startswith("*"):
                hidden.append(stretched)
            else:
                whole.append(f"{stretched}[SZ]*")
            innocents += hosts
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
        return not _INNOCENTS.match(letters)
    return bool(_HIDDEN.search(letters) and _HIDDEN.search(_INNOCENTS.sub("-", letters)))
