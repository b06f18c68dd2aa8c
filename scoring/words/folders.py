"""Reading the language files under `data`, which has a folder for each language's code."""

import os  # Not `pathlib`, which would slow `import scoring`.
import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import TypeVar

T = TypeVar("T")

DEFAULT = "en"
DATA = os.path.join(os.path.dirname(__file__), "data")
SHARED = "."
"""Stands for a language's code, to read a file that all languages share."""


class BadWordFile(Exception):
    """A language's file that cannot be read, with its `path` and the number of the bad `line`."""

    def __init__(self, path: str, line: int, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path, self.line, self.cause = path, line, cause

    def __str__(self) -> str:
        return f"{self.path}, line {self.line}: {self.cause}"


@cache
def languages() -> tuple[str, ...]:
    """Return every language's code, English first, without loading any of them."""
    found = [code for code in os.listdir(DATA) if os.path.isfile(path_of(code, "alphabet"))]
    return tuple(sorted(found, key=lambda code: (code != DEFAULT, code)))


def require_language(language: str) -> None:
    if language not in languages():
        raise LookupError(f"there is no language {language!r}, only {', '.join(languages())}")


def text_of(language: str, name: str) -> str:
    """Return one of a language's files without its comments. A file that it lacks is empty."""
    if language != SHARED:
        require_language(language)
    try:
        with open(path_of(language, name), encoding="utf-8-sig", errors="replace") as file:
            return re.sub(r"#.*", "", file.read())
    except FileNotFoundError:
        return ""


def rows_of(language: str, name: str, parse: Callable[[list[str]], T]) -> Iterator[T]:
    """Parse the words of each line that has any. A `ValueError` becomes a `BadWordFile`."""
    for number, line in enumerate(text_of(language, name).split("\n"), 1):
        try:
            if "\N{REPLACEMENT CHARACTER}" in line:
                raise ValueError("this is not UTF-8, so save the file as UTF-8")
            if words := line.split():
                yield parse(words)
        except ValueError as error:
            raise BadWordFile(path_of(language, name), number, str(error)) from None


def path_of(language: str, name: str) -> str:
    return os.path.normpath(os.path.join(DATA, language, f"{name}.txt"))
