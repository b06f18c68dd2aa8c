"""Racks that tests know by heart."""

import re

from scoring import Lexicon, lexicon

ENGLISH = lexicon("en")
SHOWN = re.compile(r"\b(?:[^\W\da-z] ){11,14}[^\W\da-z]\b")

KNOWN = ENGLISH.rack("AEELNOPPRSTT")
"""PEEPS is its best common word, APPLE is a pair, and LEAST ties with STEAL."""


def rack_in(text, language="en"):
    """Return the last rack that some text shows."""
    return lexicon(language).rack(SHOWN.findall(text)[-1])


def tiles_in(text):
    """Return a Hold'em player's tiles and the board, as a rack."""
    return ENGLISH.rack("".join(re.findall(r"(?:Your tiles|Board): ([A-Z ]+)$", text, re.M)))


def always_deal(monkeypatch, rack):
    """Deal these tiles every time, with S as the key or the wild letter where one is needed."""

    def deal(self, random, twist=None):
        return self.rack(
            rack.tiles, twist, *("S" if twist == each else None for each in ("key", "wild"))
        )

    monkeypatch.setattr(Lexicon, "deal", deal)
