from collections import Counter
from random import Random

import pytest

from scoring import BadWord, KeyTileUnused, Lexicon, MissingTiles, NotInDictionary, score
from scoring.words.dictionary import Dictionary, Entry
from tests.racks import ENGLISH


@pytest.mark.parametrize("twist", [None, "lowball", "key"])
def test_a_rack_finds_all_its_words_and_accepts_each(twist):
    random = Random(7)
    needs = [(entry, Counter(entry.word)) for entry in ENGLISH.dictionary.entries]
    for _ in range(8):
        rack = ENGLISH.deal(random, twist)
        tiles = Counter(rack.tiles)
        expected = {e.word for e, need in needs if need <= tiles and (rack.key or "") in e.word}
        assert {hand.word for hand in rack.words()} == expected
        assert rack.words() == sorted(rack.words(), reverse=twist != "lowball")
        assert all(rack.accept(word.lower()).word == word for word in expected)
        assert rack == ENGLISH.rack(str(rack), rack.twist, rack.key)


def test_a_coarse_word_is_playable_but_never_suggested():
    rack = ENGLISH.rack("ABCEHILNOSTT")
    assert rack.accept("bitch") in rack.words()
    assert "BITCH" not in [hand.word for hand in rack.common_words()]


def test_a_refusal_carries_its_facts():
    rack = ENGLISH.rack("AEELNOPRRSTT", "key", "n")
    with pytest.raises(MissingTiles, match="APPLE needs 2 of P, and the rack has 1") as caught:
        rack.accept("apple")
    assert (caught.value.letter, caught.value.needed, caught.value.held) == ("P", 2, 1)
    with pytest.raises(KeyTileUnused, match="LEAST does not use the key tile, N"):
        rack.accept("least")
    with pytest.raises(NotInDictionary, match="TTNRE is not in"):
        rack.accept("ttnre")
    for word in ("apple", "least", "ttnre", "cat"):
        with pytest.raises(BadWord):
            rack.accept(word)


@pytest.mark.parametrize(
    "given", [("AB1",), ("ABC", "key"), ("ABC", "key", "Z"), ("ABC", None, "A"), ("ABC", "wild")]
)
def test_an_impossible_rack_is_refused(given):
    with pytest.raises(ValueError, match=r"(?i)tile|twist"):
        ENGLISH.rack(*given)


def test_a_rack_knows_only_the_lexicon_that_it_is_given():
    rack = Lexicon(Dictionary("en", [Entry(score("ttrre"), 10, False)])).rack("AELPPRRTT")
    assert rack.accept("ttrre").word == "TTRRE"
    with pytest.raises(NotInDictionary):
        rack.accept("apple")
