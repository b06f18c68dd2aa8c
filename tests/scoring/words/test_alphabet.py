import pickle
import unicodedata
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import factorial, prod

import pytest

from scoring import Category, MixedLanguages, NotALetter, WrongLength, compare, rank, score
from scoring.words.census import all_strings, strings_beaten, strings_in
from scoring.words.spelling import is_word
from tests.scoring.words import plain

ORDERS = {"es": "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "lt": "AĄBCČDEĘĖFGHIĮYJKLMNOPRSŠTUŲŪVZŽ"}


@pytest.mark.parametrize(
    ("language", "typed", "tiles"),
    [
        ("fr", "sœur", "SOEUR"),
        ("fr", "Élève", "ELEVE"),
        ("fr", "cæcal", None),
        ("de", "müde", "MUEDE"),
        ("de", "spaß", "SPASS"),
        ("de", "SPAẞ", "SPASS"),
        ("de", "cafés", "CAFES"),
        ("de", "küche", None),
        ("es", "cañón", "CAÑON"),
        ("es", "güero", "GUERO"),
        ("es", "nin\u200b\u0303os", "NIÑOS"),
        ("pt", "ações", "ACOES"),
        ("lt", "ąžuol", "ĄŽUOL"),
        ("lt", " Gėlės\u200b", "GĖLĖS"),
        ("en", "cañón", "CANON"),
    ],
)
@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_word_is_five_tiles_once_its_language_has_folded_it(language, typed, tiles, form):
    typed = unicodedata.normalize(form, typed)
    if tiles:
        assert score(typed, language=language).word == tiles
    else:
        with pytest.raises(WrongLength, match="has 6 letters"):
            score(typed, language=language)


@pytest.mark.parametrize(
    ("language", "typed", "position"),
    [
        ("lt", "owooo", 2),
        ("lt", "cafés", 4),
        ("lt", "gėl\u0303ės", 4),
        ("es", "spaß", 4),
        ("de", "sœur", 2),
    ],
)
def test_what_a_language_has_no_tile_for_is_refused(language, typed, position):
    assert not is_word(typed, language)
    with pytest.raises(NotALetter) as caught:
        score(typed, language=language)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.position, error.language) == (position, language)


@pytest.mark.exhaustive
@pytest.mark.parametrize(("language", "letters"), ORDERS.items())
def test_the_alphabet_decides_the_order_and_the_odds_of_every_hand(language, letters):
    # The plain rules go by code point, so they are given characters that rise with the alphabet.
    rising = str.maketrans(letters, "".join(chr(0x4E00 + n) for n in range(len(letters))))
    words = map("".join, combinations_with_replacement(letters, 5))
    ranked = sorted(((plain.strength(w.translate(rising)), w) for w in words), reverse=True)
    hands = [score(word[::-1], language=language) for _, word in ranked]
    assert all(worse < better for worse, better in pairwise(hands))

    strings, weaker = Counter(), 0
    for index, (((place, _), word), hand) in enumerate(zip(ranked, hands, strict=True)):
        assert hand.category == plain.LADDER[place]
        if index % 199 == 0 or hand.category == "straight":
            assert strings_beaten(hand) == weaker, hand
        orders = 120 // prod(map(factorial, Counter(word).values()))
        strings[hand.category] += orders
        weaker += orders
    assert {name: strings_in(Category(name), language) for name in strings} == strings
    assert all_strings(language) == weaker


def test_a_verdict_names_the_real_letters():
    verdict = compare("aajkl", "aaykl", language="lt")
    assert verdict.sentence == "AAYKL wins: both have a pair of As, then Y beats J."
    assert compare("aajkl", "aaykl").winner.word == "AAJKL"
    assert score("žąsys", language="lt").letters == "SSĄYŽ"
    placed = rank("ooooo", "ñññññ", "nnnnn", language="es")
    assert [hand.word[0] for _, hand in placed] == ["N", "Ñ", "O"]


def test_hands_of_two_languages_are_unequal_and_cannot_be_ranked():
    french, english = score("table", language="fr"), score("table")
    assert french != english
    assert french == pickle.loads(pickle.dumps(french)) == score("bleat", language="fr")
    assert compare(french, french) != compare(english, english)
    for mix in (
        lambda: french < english,
        lambda: french >= english,
        lambda: compare(french, english),
        lambda: compare(french, "chair"),
        lambda: compare(english, english, language="fr"),
        lambda: rank(french, english),
    ):
        with pytest.raises(MixedLanguages) as caught:
            mix()
        assert sorted(caught.value.languages) == ["en", "fr"]


@pytest.mark.parametrize("code", ["xx", "", "FR", "../data/fr"])
def test_an_unknown_language_names_the_known_ones(code):
    with pytest.raises(LookupError, match="only en, de, es"):
        compare("table", "chair", language=code)
