"""What counts as a word: five letters A to Z, once accents and invisible marks are gone."""

import re
import unicodedata

LENGTH = 5

_BLANKS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers: letters by category, but drawn as nothing.
_ACCENTED = re.compile(r"LATIN (?:SMALL|CAPITAL) LETTER ([A-Z]) WITH (?!SMALL LETTER|MIDDLE DOT)")


class BadWord(ValueError):
    """Text that is not five letters, or a word that a rack refuses. `word` says which."""

    word: str


class WrongLength(BadWord):
    """Letters, but not five of them."""

    def __init__(self, word: str, length: int) -> None:
        super().__init__(word, length)
        self.word, self.length = word, length

    def __str__(self) -> str:
        letters = "letter" if self.length == 1 else "letters"
        return f"{self.word!r} has {self.length} {letters}, and a word needs {LENGTH}"


class NotALetter(BadWord):
    """A character that is none of A to Z, at a `position` counted from 1."""

    def __init__(self, word: str, character: str, position: int) -> None:
        super().__init__(word, character, position)
        self.word, self.character, self.position = word, character, position

    def __str__(self) -> str:
        name = unicodedata.name(self.character, f"U+{ord(self.character):04X}")
        return f"{self.word!r} contains {self.character!r} ({name}), and only A to Z count"


def spell(text: str) -> str:
    """Return the text as five capitals, or raise the `BadWord` that says why it is not."""
    if not isinstance(text, str):
        raise TypeError(f"a word is a str, not {type(text).__name__}")
    letters = text.upper() if text.isascii() and text.isalpha() else _fold(text)
    if len(letters) != LENGTH:
        raise WrongLength(text, len(letters))
    return letters


def is_word(text: str) -> bool:
    try:
        spell(text)
    except BadWord:
        return False
    return True


def is_invisible(character: str) -> bool:
    return unicodedata.category(character) == "Cf" or character in _BLANKS


def visible(text: str) -> str:
    return "".join(character for character in text if not is_invisible(character))


def plain_letter(character: str) -> str | None:
    """Return the one capital that a character stands for: E for é, but nothing for ß."""
    if not character.isalpha():
        return None
    base = unicodedata.normalize("NFKC", character)
    if len(base) != 1:
        return None
    if base.isascii():
        return base.upper()
    accented = _ACCENTED.match(unicodedata.name(base, ""))
    return accented[1] if accented else None


def _fold(text: str) -> str:
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", text.strip()):
        if is_invisible(character) or unicodedata.category(character) == "Mn":
            continue
        letter = plain_letter(character)
        if letter is None:
            raise NotALetter(text, character, len(letters) + 1)
        letters.append(letter)
    return "".join(letters)
