"""The lexicons that are in use. One takes up to a second to load, so the event loop never does."""

import asyncio

from scoring.words.lexicon import Lexicons


class LexiconLoader:
    def __init__(self, lexicons: Lexicons) -> None:
        self._lexicons = lexicons
        self._loaded: set[str] = set()
        self._turn = asyncio.Lock()  # So that those who wait hold no threads.

    async def load(self, code: str) -> None:
        if code not in self._loaded:
            async with self._turn:
                await asyncio.to_thread(self._lexicons, code)
            self._loaded.add(code)
