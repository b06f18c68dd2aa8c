from codecs import decode

import pytest

from bot.language.catalogue import language
from bot.messaging.markup import literal, printable

SLUR = decode("avttre", "rot13")


@pytest.mark.parametrize(
    ("name", "markdown"),
    [
        ("Zoë 👩‍🚀", "Zoë 👩‍🚀"),
        ("a\n# b\u202e", r"a \# b"),
        ("-# ||x||", r"\-\# \|\|x\|\|"),
        ("1. discord.gg/x", r"1\. discord\.gg\/x"),
        ("x" * 40, "x" * 31 + "…"),
    ],
)
def test_a_name_stays_text(name, markdown):
    assert literal(language(), name) == markdown


@pytest.mark.parametrize("name", [SLUR, f"big {SLUR}", f"xX_{SLUR}_Xx", " ".join(SLUR)])
def test_a_slur_in_a_name_is_masked(name):
    assert SLUR not in printable(language(), name).replace(" ", "")


@pytest.mark.parametrize("name", ["Jaap", "Sam Bo", "Mikki_Kelly", "chris_pics", "Kikelomo"])
def test_an_innocent_name_is_left_alone(name):
    assert printable(language(), name) == name
