from collections import Counter
from functools import cache
from itertools import combinations_with_replacement
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import BadWild, Twist, compare, languages, lexicon, rank, score
from tests.sampling import exhaustive
from tests.scoring.words import plain

ENGLISH = lexicon("en")


@cache
def best_by_trying(natural, language):
    """Try every choice of letters for the tiles that are missing."""
    letters = lexicon(language).dictionary.alphabet.letters
    choices = combinations_with_replacement(letters, 5 - len(natural))
    words = (natural + "".join(choice) for choice in choices)
    if language == "en":
        return score(min(words, key=plain.strength))
    return max(score(word, language=language) for word in words)


def assert_is_the_best_replacement(word, wild, language="en"):
    hand = score(word, language=language, wild=wild)
    assert hand == best_by_trying("".join(sorted(word.replace(wild, ""))), language), (word, wild)
    assert hand == score(hand.played_as, language=language)
    assert all(old in (new, wild) for old, new in zip(word, hand.played_as, strict=True))


@pytest.mark.parametrize(
    ("word", "wild", "played_as", "category"),
    [
        ("seeds", "s", "EEEDE", "four of a kind"),
        ("fight", "T", "FIGHE", "straight"),
        ("llama", "m", "LLAAA", "full house"),
        ("apple", "p", "AAALE", "three of a kind"),
        ("truss", "s", "TRUQS", "straight"),
        ("wxyzz", "z", "WXYUV", "straight"),
        ("abcdz", "z", "ABCDE", "straight"),
        ("ayzxw", "a", "VYZXW", "straight"),
        ("zzzzz", "z", "AAAAA", "five of a kind"),
        ("apple", "z", "APPLE", "pair"),
    ],
)
def test_each_wild_letter_counts_as_whichever_is_best(word, wild, played_as, category):
    hand = score(word, wild=wild)
    assert (hand.word, hand.played_as, hand.category) == (word.upper(), played_as, category)


@pytest.mark.parametrize(
    ("language", "step"), [("en", 40), ("lt", 200), *exhaustive(*((c, 1) for c in languages()))]
)
def test_every_word_with_each_of_its_letters_wild_agrees_with_trying_everything(language, step):
    for entry in lexicon(language).dictionary.entries[::step]:
        for wild in set(entry.word):
            assert_is_the_best_replacement(entry.word, wild, language)


@given(st.text("ABCDEFVWXYZ", min_size=5, max_size=5), st.integers(0, 4))
def test_so_does_any_string_at_either_end_of_the_alphabet(word, position):
    assert_is_the_best_replacement(word, word[position])


def test_equal_hands_tie_although_their_letters_differ():
    verdict = compare("fight", "hefig", wild="t")
    assert verdict.sentence == "Tie: FIGHT and HEFIG make the same hand."
    assert verdict.as_dict()["hands"][0]["played_as"] == "FIGHE"
    assert "played_as" not in verdict.as_dict()["hands"][1]
    assert compare("least", "steal", wild="t").sentence.endswith("hold the same letters.")


def test_hands_are_scored_afresh_for_a_wild_letter_and_otherwise_keep_their_own():
    placed = rank(score("llama"), score("seeds"), "fight", wild="s")
    assert [each.hand.word for each in placed] == ["SEEDS", "LLAMA", "FIGHT"]
    assert compare(score("fight", wild="t"), "llama").winner.word == "FIGHT"


@pytest.mark.parametrize(
    ("wild", "language"), [("", "en"), ("ss", "en"), ("2", "en"), ("ä", "de"), ("q", "lt")]
)
def test_a_wild_that_is_not_one_tile_is_refused(wild, language):
    with pytest.raises(BadWild):
        score("sesuo", language=language, wild=wild)


def test_a_wild_rack_spells_as_usual_and_ranks_by_its_wild_letter():
    rack = ENGLISH.rack("ADEEFGHISSTT", "wild", wild="t")
    assert (rack.twist, rack.wild, rack.key) == (Twist.WILD, "T", None)
    assert rack.accept("fight").category == "straight"
    assert rack.words() == sorted(rack.words(), reverse=True)
    assert {h.word for h in rack.words()} == {h.word for h in ENGLISH.rack(rack.tiles).words()}
    assert [each.hand.word for each in rack.rank("seeds", "fight")] == ["FIGHT", "SEEDS"]
    for twist, wild in (("wild", None), ("wild", "z"), (None, "t")):
        with pytest.raises(ValueError, match="wild twist"):
            ENGLISH.rack(rack.tiles, twist, wild=wild)


@pytest.mark.parametrize(("racks", "words"), [(150, 100), *exhaustive((1240, 400))])
def test_wild_racks_reach_the_big_hands_with_many_different_words(racks, words):
    random = Random(1)
    best = [ENGLISH.deal(random, "wild").common_words()[0] for _ in range(racks)]
    kinds = Counter(hand.category for hand in best)
    assert kinds["straight"] >= 0.15 * racks
    assert kinds["full house"] >= 0.05 * racks
    assert kinds["four of a kind"] >= 0.08 * racks
    assert len({hand.word for hand in best}) >= words
    assert all(hand.wild for hand in best)
