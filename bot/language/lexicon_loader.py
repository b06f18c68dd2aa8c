"""Loading lexicons on a thread, since one takes up to a second."""

import asyncio

from scoring.words.lexicon import Lexicons


class LexiconLoader:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._loaded: set[str] = set()
        self._turn = asyncio.Lock()  # Callers wait here, and not on a thread each.

    async def load(self, code: str) -> None:
        if code not in self._loaded:
            async with self._turn:
                await asyncio.to_thread(self._lexicons, code)
            self._loaded.add(code)
