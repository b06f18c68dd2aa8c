"""Standard input, a line at a time as it arrives."""

import re
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import webencodings

_LINE_END = re.compile(r"\r?\n|\r(?=.)")
_CHUNK = 1 << 16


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
