"""Reading the language files under `data`, which has a folder for each language's code."""

import os  # Not `pathlib`, which would slow `import scoring`.
import re
from functools import cache

DEFAULT = "en"
DATA = os.path.join(os.path.dirname(__file__), "data")


@cache
def languages() -> tuple[str, ...]:
    """Return every language's code, English first, without loading any of them."""
    found = [code for code in os.listdir(DATA) if os.path.isfile(_path(code, "alphabet"))]
    return tuple(sorted(found, key=lambda code: (code != DEFAULT, code)))


def text_of(language: str, name: str) -> str:
    """Return one of a language's files without its comments. A file that it lacks is empty."""
    if language not in languages():
        raise LookupError(f"there is no language {language!r}, only {', '.join(languages())}")
    try:
        with open(_path(language, name), encoding="utf-8-sig") as file:
            return re.sub(r"#.*", "", file.read())
    except FileNotFoundError:
        return ""


def rows_of(language: str, name: str) -> list[list[str]]:
    """Return the words on each line that has any."""
    return [row for line in text_of(language, name).splitlines() if (row := line.split())]


def _path(language: str, name: str) -> str:
    return os.path.join(DATA, language, f"{name}.txt")
