import pytest

from bot.features.holdem.rules import bag

BOARD = "OPRTES"
HELD = ("ALNS", "AELP", "DIMY", "BCKU", "FGHW", "AINV", "EILN", "CDOU")
"""From the button's left. Heads-up in the first hand, the host holds AELP, and can make APPLE."""


@pytest.fixture
def dealt(monkeypatch):
    monkeypatch.setattr(bag, "deal", lambda _, players, __: bag.Deal(BOARD, list(HELD[:players])))
