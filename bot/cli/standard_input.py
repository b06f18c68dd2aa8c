"""Reading standard input a line at a time, as it arrives."""

import io
import sys
from collections.abc import Iterator
from typing import TextIO

import webencodings

from bot.hosting.errors import SetupError


def require_stdin() -> TextIO:
    """Return standard input, or refuse if whoever started the program closed it."""
    if sys.stdin is None:
        raise SetupError("Standard input is closed, so there is nothing to read. Pipe it in.")
    return sys.stdin


def stdin_lines() -> Iterator[str]:
    """Yield each line without its ending. Input is UTF-8, or UTF-16 as PowerShell saves it."""
    # Not `sys.stdin` itself: the chat reads on a thread, and Python cannot exit while one holds it.
    with open(sys.stdin.fileno(), "rb", closefd=False) as stream:
        if start := stream.peek():
            _, encoding = webencodings.decode(start, "utf-8")
            for line in io.TextIOWrapper(stream, encoding.name, errors="replace"):
                yield line.strip("\N{BYTE ORDER MARK}\n")
