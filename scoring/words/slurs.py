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


def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    """Return a pattern for the slurs, and one for the innocent words that contain them."""
    slurs, innocents = [], []
    for line in (Path(__file__).parent / "data/slurs.txt").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            slur, *hosts = line.upper().split()
            stretched = "".join(
                f"{run[1]}{{{len(run[0])},}}+" for run in re.finditer(r"([A-Z])\1*", slur)
            )
            slurs.append(stretched if slur.startswith("*") else f"^{stretched}[SZ]*$")
            innocents += hosts
    return re.compile("|".join(slurs)), re.compile("|".join(innocents))


_SLURS, _INNOCENTS = _patterns()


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
    return bool(_SLURS.search(letters) and _SLURS.search(_INNOCENTS.sub("-", letters)))
