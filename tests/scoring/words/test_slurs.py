from codecs import decode
from unicodedata import normalize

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


@pytest.mark.parametrize(
    ("language", "harmless", "hidden"),
    [
        ("fr", "fagot fagots retard", "aèter CÉQÉF gneybhmr"),
        ("es", "fagot negro NEGROS", "fhqnpn znevpóa"),
        ("de", "Fagott Abos Schwarzenegger spaßt", "Artre Xüzzrygüexr"),
        ("pt", "negro negros", "ivnqb fncngãb"),
        ("lt", "pakiš špicų", "arteų čvhexn"),
    ],
)
def test_each_language_has_its_own_slurs_and_the_english_ones_that_it_shares(
    language, harmless, hidden
):
    assert [word for word in harmless.split() if is_slur(word, language)] == []
    own = decode(hidden, "rot13").split()
    assert not any(map(is_slur, own))
    for slur in (*own, *(decode(each, "rot13") for each in SLURS)):
        assert is_slur(slur, language), slur
        assert is_slur(normalize("NFD", slur), language), slur
