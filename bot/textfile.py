"""Reading text as any editor or shell saves it."""

import codecs
import io
from typing import TextIO


def decoded(stream: io.BufferedReader) -> TextIO:
    """Return the stream as text: UTF-8, or UTF-16 where its byte-order mark says so."""
    start = b"" if stream.isatty() else stream.peek(2)  # At a terminal, a peek swallows Ctrl-D.
    wide = start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return io.TextIOWrapper(stream, "utf-16" if wide else "utf-8-sig", errors="replace")
