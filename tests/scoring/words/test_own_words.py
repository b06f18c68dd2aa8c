import subprocess
import sys
from codecs import decode
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring import NotInDictionary, score
from scoring.words.lexicon import wide_list
from scoring.words.own_words import OwnWords
from tests.racks import ENGLISH, KNOWN


def changed(wide=False, allowed="", banned=""):
    return ENGLISH.with_words(OwnWords(wide, frozenset(allowed.split()), frozenset(banned.split())))


def test_the_wide_list_adds_words_that_are_never_offered():
    wide = changed(wide=True)
    assert [word in wide for word in ("soots", "coopt", "apple")] == [True] * 3
    assert "soots" not in ENGLISH
    rack = wide.rack(KNOWN.tiles)
    assert len(rack.words()) > len(KNOWN.words())
    assert [hand.word for hand in rack.common_words()] == [h.word for h in KNOWN.common_words()]
    assert wide.deal(Random(1)).tiles == ENGLISH.deal(Random(1)).tiles


def test_the_wide_list_is_not_read_until_it_is_asked_for():
    program = (
        "import sys; sys.addaudithook(lambda event, facts: event == 'open' and print(facts[0])); "
        "import scoring; scoring.lexicon('en'); scoring.playable_in('soots')"
    )
    opened = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "dictionary.txt" in opened
    assert "wide.txt" not in opened


def test_a_banned_word_is_refused_and_its_anagram_is_not():
    rack = changed(banned="LEAST PEEPS").rack(KNOWN.tiles)
    with pytest.raises(NotInDictionary):
        rack.accept("least")
    assert rack.accept("steal")
    assert rack.common_words()[0].word == "TENET"
    assert KNOWN.accept("least")


def test_a_word_that_was_allowed_before_it_was_listed_as_a_slur_is_refused():
    slur = decode("ARTRE", "rot13")
    assert [word in changed(allowed=f"POGGO {slur}") for word in ("POGGO", slur)] == [True, False]


ON_THE_RACK = [hand.word for hand in changed(wide=True).rack(KNOWN.tiles).words()]
SOME = st.frozensets(st.sampled_from([*ON_THE_RACK[::9], "PPEET", "TTEEP", "POGGO"]), max_size=6)


@given(st.booleans(), SOME, SOME)
def test_changes_give_what_a_dictionary_of_those_words_would(wide, allowed, banned):
    own = OwnWords(wide, allowed - banned, banned)
    on_rack = {hand.word for hand in KNOWN.words()} | (set(ON_THE_RACK) if wide else set())
    expected = (on_rack | own.allowed) - banned - {"POGGO"}
    for each in (own, own.within(KNOWN.tiles)):
        words = ENGLISH.with_words(each).rack(KNOWN.tiles).words()
        assert sorted(hand.word for hand in words) == sorted(expected)
        assert words == sorted(words, reverse=True)


def test_a_hands_standing_counts_added_and_banned_words():
    dictionary = changed(True, allowed="AAAAA ZZZZY", banned="MAMMA SOOTS WORDS QQQQQ").dictionary
    every = [*ENGLISH.dictionary.entries, *wide_list("en").entries]
    hands = [each.hand for each in every if each.word not in ("MAMMA", "SOOTS", "WORDS")]
    hands += map(score, ("aaaaa", "zzzzy"))
    for hand in map(score, ("aaaaa", "apple", "words")):
        assert dictionary.standing_of(hand) == (sum(each > hand for each in hands), len(hands))
