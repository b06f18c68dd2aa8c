from codecs import decode
from unicodedata import normalize

import pytest

from scoring import languages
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
    for slur in (*own, *(decode(each, "rot13") for each in SLURS)):
        assert is_slur(slur, language), slur
        assert is_slur(normalize("NFD", slur), language), slur


@pytest.mark.parametrize(
    ("language", "hidden"),
    [
        ("fr", "pnser gncrggr gncrggrf aétevyybaar tbhvanffr"),
        ("es", "znevpb znevpbanmb wbgvgb fhqndhvgn"),
        ("de", "xnanx Xnanxra Artreyrva Fpujhpugrya"),
        ("pt", "ivnqvaub genirdhvaub ovpuvaun"),
        ("lt", "artevhxnf clqnevhxnf"),
    ],
)
def test_variants_and_diminutives_are_slurs_too(language, hidden):
    assert [word for word in decode(hidden, "rot13").split() if not is_slur(word, language)] == []


@pytest.mark.parametrize("language", languages())
def test_a_plain_slur_of_one_language_is_masked_in_all(language):
    plain = decode("Artre aèter ivnqb znevpóa Fpujhpugry obhtabhyr čvhexn", "rot13").split()
    assert [word for word in plain if not is_slur(word, language)] == []
    names = ("Kanako", "Maricela", "Marika", "Negri", "Schwarzenegger", "Kacper", "Viana", "Pedro")
    assert [name for name in names if is_slur(name, language)] == []
    assert is_slur("Kike", language) == (language == "en")


def test_a_word_is_spared_where_it_is_innocent():
    spared = {"fr": "Kanak", "es": "cafre retardo boche", "de": "wog", "pt": "Maricá retardo"}
    assert not any(is_slur(w, code) for code, words in spared.items() for w in words.split())
