"""Racks that tests know by heart."""

import re

from scoring.words.lexicon import bundled
from scoring.words.rack import Rack

ENGLISH = bundled("en")
SHOWN = re.compile(r"(?:[A-Z] ){11}[A-Z]")

KNOWN = Rack("AEELNOPPRSTT", ENGLISH)
"""PEEPS is its best common word, APPLE is a pair, and LEAST ties with STEAL."""


def rack_in(text):
    """Return the last rack that some text shows."""
    return Rack(SHOWN.findall(text)[-1].replace(" ", ""), ENGLISH)


def always_deal(monkeypatch, rack):
    monkeypatch.setattr("bot.features.rounds.opening.deal", lambda lexicon, random: rack)
