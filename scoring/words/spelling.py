"""What counts as a word: five letters of a language's alphabet, once it has been folded."""

import re
import unicodedata

from scoring.words.alphabet import Alphabet, alphabet_of
from scoring.words.folders import DEFAULT

LENGTH = 5

_BLANKS = "\u115f\u1160\u3164\uffa0"  # Hangul fillers: letters by category, but drawn as nothing.
_ACCENTED = re.compile(r"LATIN (?:SMALL|CAPITAL) LETTER ([A-Z]) WITH (?!SMALL LETTER|MIDDLE DOT)")


class BadWord(ValueError):
    """Text that is not five letters, or a word that a rack refuses. `word` says which."""

    word: str


class WrongLength(BadWord):
    """Letters, but not five of them."""

    def __init__(self, word: str, length: int, language: str = DEFAULT) -> None:
        super().__init__(word, length)
        self.word, self.length, self.language = word, length, language

    def __str__(self) -> str:
        letters = "letter" if self.length == 1 else "letters"
        return f"{self.word!r} has {self.length} {letters}, and a word needs {LENGTH}"


class NotALetter(BadWord):
    """A character that the `language` has no tile for, at a `position` counted from 1."""

    def __init__(self, word: str, character: str, position: int, language: str = DEFAULT) -> None:
        super().__init__(word, character, position)
        self.word, self.character, self.position = word, character, position
        self.language = language

    def __str__(self) -> str:
        name = unicodedata.name(self.character, f"U+{ord(self.character):04X}")
        letters = "A to Z" if self.language == DEFAULT else alphabet_of(self.language).letters
        return f"{self.word!r} contains {self.character!r} ({name}), and only {letters} count"


def spell(text: str, language: str = DEFAULT) -> str:
    """Return the text as five capitals, or raise the `BadWord` that says why it is not."""
    return spell_by(text, alphabet_of(language))


def spell_by(text: str, alphabet: Alphabet) -> str:
    if not isinstance(text, str):
        raise TypeError(f"a word is a str, not {type(text).__name__}")
    plain = alphabet.has_ascii and text.isascii() and text.isalpha()
    letters = text.upper() if plain or alphabet.plain.issuperset(text) else fold(text, alphabet)
    if len(letters) != LENGTH:
        raise WrongLength(text, len(letters), alphabet.language)
    return letters


def is_word(text: str, language: str = DEFAULT) -> bool:
    """Return whether a language's alphabet spells the text in five tiles, real word or not."""
    try:
        spell(text, language)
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


def fold(text: str, alphabet: Alphabet) -> str:
    """Return the tiles that some text stands for, however many, or raise `NotALetter`."""
    letters = ""
    for character in unicodedata.normalize("NFC", visible(text.strip())):
        tiles = alphabet.tiles.get(character) or _unaccented(character, alphabet)
        if tiles is None:
            raise NotALetter(text, character, len(letters) + 1, alphabet.language)
        letters += tiles
    return letters


def _unaccented(character: str, alphabet: Alphabet) -> str | None:
    if not alphabet.folds_accents:
        return None
    if unicodedata.category(character) == "Mn":
        return ""
    return alphabet.tiles.get(plain_letter(character) or "")
