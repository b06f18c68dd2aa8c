import copy
import pickle
import subprocess
import sys
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import factorial, prod
from string import ascii_uppercase

import pytest

from scoring import BadWord, Category, NotALetter, WrongLength, score
from scoring.words.census import strings_beaten, strings_in
from tests.scoring.words import plain

COUNTS = {
    "five of a kind": (26, 26),
    "four of a kind": (650, 3_250),
    "full house": (650, 6_500),
    "straight": (22, 2_640),
    "three of a kind": (7_800, 156_000),
    "two pair": (7_800, 234_000),
    "pair": (59_800, 3_588_000),
    "high card": (65_758, 7_890_960),
}


@pytest.mark.exhaustive
def test_all_hands_fall_in_the_order_and_the_counts_of_the_rules():
    words = sorted(
        map("".join, combinations_with_replacement(ascii_uppercase, 5)), key=plain.strength
    )
    hands = [score(word[::-1]) for word in words]
    assert len(set(hands)) == 142_506
    assert all(better > worse for better, worse in pairwise(hands))
    assert [hand.category for hand in hands] == [plain.LADDER[plain.strength(w)[0]] for w in words]

    distinct, strings, weaker = Counter(), Counter(), 0
    for index, hand in enumerate(reversed(hands)):
        if index % 29 == 0 or hand.category in ("straight", "full house", "five of a kind"):
            assert strings_beaten(hand) == weaker, hand
        orders = 120 // prod(map(factorial, Counter(hand.word).values()))
        distinct[hand.category] += 1
        strings[hand.category] += orders
        weaker += orders
    assert {name: (distinct[name], strings[name]) for name in COUNTS} == COUNTS
    assert {name: strings_in(Category(name)) for name in COUNTS} == strings


def test_anagrams_are_one_hand():
    least, steal = score("least"), score("STEAL")
    assert (least == steal, least <= steal, least >= steal, least < steal) == (
        True,
        True,
        True,
        False,
    )
    assert len({least, steal}) == 1
    assert (least.word, steal.word) == ("LEAST", "STEAL")


def test_a_hand_cannot_be_changed_but_can_be_copied():
    hand = score("ggegg")
    for name in ("word", "category", "groups", "other"):
        with pytest.raises(AttributeError):
            setattr(hand, name, "AAAAA")
    assert pickle.loads(pickle.dumps(hand)).word == copy.deepcopy(hand).word == "GGEGG"


def test_a_hand_does_not_compare_with_text():
    assert score("apple") != "APPLE"
    with pytest.raises(TypeError):
        sorted([score("apple"), "APPLE"])


@pytest.mark.parametrize(
    "word", ["élève", "e\u0301le\u0300ve", "ＥＬＥＶＥ", "el\u200beve", " ełeve\n"]
)
def test_accents_and_invisible_characters_fold_away(word):
    assert score(word).word == "ELEVE"


@pytest.mark.parametrize(
    ("word", "kind", "says"),
    [
        ("cat", WrongLength, "'cat' has 3 letters"),
        ("", WrongLength, "0 letters"),
        ("maße", NotALetter, "'ß'"),
        ("ﬁnal", NotALetter, "LIGATURE"),
        ("h3llo", NotALetter, "'3'"),
        ("аpple", NotALetter, "CYRILLIC"),
        ("ab cd", NotALetter, "SPACE"),
        ("abc™", NotALetter, "TRADE MARK"),
    ],
)
def test_a_bad_word_says_what_is_wrong(word, kind, says):
    with pytest.raises(kind, match=says) as caught:
        score(word)
    assert issubclass(kind, BadWord)
    assert issubclass(BadWord, ValueError)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_scoring_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import scoring; "
        "loaded = {name.split('.')[0] for name in set(sys.modules) - before}; "
        "print(*loaded - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "scoring\n"
