"""Why some text is not a word, and how to mend it."""

import re
import unicodedata

from bot.render.text import Usage, count, literal
from scoring import BadWord, NotALetter, WrongLength
from scoring.words.spelling import LENGTH

_SHOWN = 20
_SIGNS = {"'": "an apostrophe", "’": "an apostrophe", "ʼ": "an apostrophe", "-": "a hyphen"}
_SCRIPTS = ("CYRILLIC", "GREEK")
_LOOKS_LIKE = dict(
    zip("АВЕКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ", "ABEKMHOPCTYXIJSABEZHIKMNOPTYX", strict=True)
)


def bad_word(error: BadWord, usage: Usage) -> str:
    """Return one short reply that names the word, the cause and the fix."""
    if isinstance(error, WrongLength):
        return _wrong_length(error)
    if re.fullmatch(r"<[@#][!&]?\d+>", error.word):
        return f"That's a mention, and I judge five-letter words. Try {usage.judging()}."
    assert isinstance(error, NotALetter)
    return _not_a_letter(error)


def quoted(text: str) -> str:
    """Return something that a person typed, in bold, and in capitals if that changes nothing."""
    return f"**{literal(text.upper() if text.isascii() else text, _SHOWN) or '…'}**"


def _wrong_length(error: WrongLength) -> str:
    if not error.length:
        return f"That has no letters, and a word needs {LENGTH}. Try again."
    gap = LENGTH - error.length
    fix = f"Add {count(gap, 'letter')}" if gap > 0 else f"Drop {count(-gap, 'letter')}"
    has = count(error.length, "letter")
    return f"{quoted(error.word)} has {has}, and a word needs {LENGTH}. {fix} and try again."


def _not_a_letter(error: NotALetter) -> str:
    word, character = quoted(error.word), error.character
    name = unicodedata.name(character, f"U+{ord(character):04X}")
    script = name.split()[0]
    if script in _SCRIPTS:
        twin = _LOOKS_LIKE.get(character.upper())
        looks = f", though it looks like {twin}" if twin else ""
        return (
            f"Letter {error.position} of {word} is the {script.title()} “{character}”{looks}. "
            "Retype it with A to Z."
        )
    if character in _SIGNS:
        what = _SIGNS[character]
    elif character.isspace():
        what = "a space"
    elif character.isprintable():
        what = f"“{literal(character)}”"
    else:
        what = f"a hidden character ({name})"
    return f"{word} has {what} in it. Use five letters from A to Z."
