"""Standard input, a line at a time as it arrives."""

import re
from collections.abc import Iterator
from typing import BinaryIO

import webencodings

_LINE_END = re.compile(r"\r?\n|\r(?=.)")


def lines_of(stream: BinaryIO) -> Iterator[str]:
    # Not `sys.stdin`, because Windows PowerShell saves a list as UTF-16.
    pieces, _ = webencodings.iter_decode(stream, "utf-8")
    unfinished = ""
    for piece in pieces:
        *whole, unfinished = _LINE_END.split(unfinished + piece)
        yield from whole
    if unfinished:
        yield unfinished
