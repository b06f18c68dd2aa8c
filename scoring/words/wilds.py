"""Wild letters: each one in a word counts as whichever letter makes the best hand."""

from collections.abc import Iterator

from scoring.words.alphabet import Alphabet
from scoring.words.spelling import LENGTH, NotALetter, fold


class BadWild(ValueError):
    """Text that was given as the wild letter, and is not one tile of the language."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text

    def __str__(self) -> str:
        return f"the wild letter must be one letter of the alphabet, not {self.text!r}"


def wild_letter(text: str, alphabet: Alphabet) -> str:
    """Return the one tile that the text stands for, or raise `BadWild`."""
    try:
        letter = alphabet.tiles.get(text) or fold(text, alphabet)
    except NotALetter:
        raise BadWild(text) from None
    if len(letter) != 1:
        raise BadWild(text)
    return letter


def candidates(word: str, wild: str, alphabet: Alphabet) -> Iterator[str]:
    """Yield the few replacements of the word's wild letters that can be the best one.

    Either every wild letter joins one group, or they fill the gaps of the highest straight.
    """
    letters, natural = alphabet.letters, word.replace(wild, "")
    for letter in set(natural) or letters[0]:
        yield word.replace(wild, letter)
    if natural and len(set(natural)) == len(natural):
        top = max(0, max(map(letters.index, natural)) - LENGTH + 1)
        gaps = [letter for letter in letters[top : top + LENGTH] if letter not in natural]
        if len(gaps) == word.count(wild):
            yield "".join(gaps.pop(0) if letter == wild else letter for letter in word)
