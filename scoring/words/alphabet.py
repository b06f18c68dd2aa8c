"""A language's letters, best first, and what else may be typed for them."""

import re
from collections.abc import Mapping
from functools import cache

from scoring.words.folders import BadWordFile, path_of, require_language, rows_of


class Alphabet:
    """The tables that turn typed characters into one language's tiles, and rank the tiles."""

    def __init__(
        self, language: str, letters: str, folds: Mapping[str, str], folds_accents: bool
    ) -> None:
        self.language, self.letters = language, letters
        self.folds_accents = folds_accents
        """Whether an accent that makes no letter of its own is dropped, and not refused."""
        capitals = {letter: letter for letter in letters} | dict(folds)
        self.tiles = {typed.lower(): tiles for typed, tiles in capitals.items()} | capitals
        """The tiles that a character stands for, in either case."""
        self.plain = frozenset(typed for typed in self.tiles if typed.upper() == self.tiles[typed])
        """The characters that only need putting in capitals."""
        self.has_ascii = all(chr(n) in self.plain for n in range(128) if chr(n).isalpha())
        """Whether every ASCII letter is plain. A word of them is then quicker to check."""

        self.ranks = ranks = "".join(sorted(letters))
        """A sort key for each letter, since Ñ or Lithuanian Y would sort wrongly by code point."""
        self.to_ranks = {} if ranks == letters else str.maketrans(letters, ranks)
        """Maps letters to `ranks`, for `str.translate`. Empty if the two are the same."""
        self.from_ranks = {rank: letter for letter, rank in self.to_ranks.items()}
        self.straights = frozenset(map("".join, zip(*(ranks[n:] for n in range(5)), strict=False)))
        """Every run of five neighbouring letters, written in `ranks`."""

    def in_order(self, tiles: str) -> str:
        return "".join(sorted(tiles, key=self.letters.index))


@cache
def alphabet_of(language: str) -> Alphabet:
    """Return a language's alphabet, without loading its words, or raise `LookupError`."""
    require_language(language)
    facts = dict(rows_of(language, "alphabet", _fact))
    if missing := {"letters", "accents"} - facts.keys():
        cause = f"the file needs a line that starts with {min(missing)!r}"
        raise BadWordFile(path_of(language, "alphabet"), 1, cause)
    folds = dict(fold.split("=") for fold in facts.get("folds", ()))
    return Alphabet(language, "".join(facts["letters"]), folds, facts["accents"] == ["fold"])


def _fact(row: list[str]) -> tuple[str, list[str]]:
    name, *values = row
    letters = "".join(values)
    if name not in ("letters", "accents", "folds"):
        raise ValueError(f"a line starts with letters, accents or folds, and not {name!r}")
    if name == "letters" and not (letters.isalpha() and letters.isupper()):
        raise ValueError("the letters must be capitals, and nothing else")
    if name == "letters" and len(set(letters)) < len(letters):
        raise ValueError("a letter is listed twice")
    if name == "accents" and values not in (["fold"], ["refused"]):
        raise ValueError("write 'accents fold' or 'accents refused'")
    if name == "folds" and not all(re.fullmatch(r"\w=\w+", fold) for fold in values):
        raise ValueError("a fold is a letter, = and its tiles, with no spaces")
    return name, values
