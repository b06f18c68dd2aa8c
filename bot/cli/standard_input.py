"""Standard input, a line at a time as it arrives."""

import re
import sys
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO, TextIO

import webencodings

from bot.hosting.errors import SetupError

_LINE_END = re.compile(r"\r?\n|\r(?=.)")
_CHUNK = 1 << 16


def require_stdin() -> TextIO:
    """Return standard input, or refuse if whoever started the program closed it."""
    if sys.stdin is None:
        raise SetupError("Standard input is closed, so there is nothing to read. Pipe it in.")
    return sys.stdin


def lines_of(stream: BinaryIO, longest: int) -> Iterator[str]:
    """Yield each line. Of one that is too long, only enough is kept to show that it is."""
    # Not `sys.stdin`, because Windows PowerShell saves a list as UTF-16.
    pieces, _ = webencodings.iter_decode(iter(partial(stream.readline, _CHUNK), b""), "utf-8")
    unfinished = ""
    for piece in pieces:
        *whole, unfinished = _LINE_END.split(unfinished + piece)
        yield from whole
        # The last character may be half of a line's end.
        unfinished = unfinished[:-1][: longest + 1] + unfinished[-1:]
    if unfinished:
        yield unfinished.removesuffix("\r")
