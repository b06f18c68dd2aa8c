"""What a letter is worth in the run, and whether it is a vowel."""

import unicodedata
from functools import cache

from scoring.words.alphabet import alphabet_of

HIGHEST = 5
"""The chips for a letter in the first fifth of its alphabet. Each later fifth has one fewer."""

_Y_IS_A_VOWEL = ("fr", "lt")


@cache
def chips_by_letter(language: str) -> dict[str, int]:
    letters = alphabet_of(language).letters
    band = len(letters) // HIGHEST
    return {letter: max(1, HIGHEST - at // band) for at, letter in enumerate(letters)}


@cache
def vowels(language: str) -> str:
    plain = "AEIOUY" if language in _Y_IS_A_VOWEL else "AEIOU"
    letters = alphabet_of(language).letters
    return "".join(each for each in letters if unicodedata.normalize("NFD", each)[0] in plain)
