from codecs import decode

import pytest

from scoring.words.slurs import is_slur

# In ROT13, so that nobody has to read them.
SLURS = ["avttn", "XVXRF", "a1ttn", "avttttre", "kxvxr", "a.v.t.t.n", "sntt0g", "pbbaf", "fcvpf"]
SLURS += ["cvxrl", "tvccb", "noobf", "cbbsgre", "fcnmm", "zbatf", "yrmmn", "tbyyljbtf", "fcvxf"]


@pytest.mark.parametrize("hidden", SLURS)
def test_a_slur_is_recognised_in_disguise(hidden):
    slur = decode(hidden, "rot13")
    assert is_slur(slur)
    assert is_slur(slur.replace("i", "í").replace("o", "о") + "\u200b")


@pytest.mark.parametrize(
    "word",
    [
        *("spice", "spicy", "aspic", "suspicious", "raccoon", "cocoon", "cons", "conns"),
        *("snigger", "Niger", "Nigeria", "Japan", "Pakistan", "squawk", "gobbledygook"),
        *("dikes", "homer", "woops", "queer", "bongs"),
        *(
            "pikes",
            "spike",
            "spiky",
            "among",
            "abbot",
            "above",
            "tardy",
            "boing",
            "cooled",
            "hippo",
        ),
    ],
)
def test_an_innocent_word_is_left_alone(word):
    assert not is_slur(word)
