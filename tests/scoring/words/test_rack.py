from collections import Counter
from random import Random

import pytest

from scoring import score
from scoring.words.lexicon import Entry, Lexicon, bundled
from scoring.words.rack import MissingTiles, NotInDictionary, Rack, deal, rack_of
from scoring.words.slurs import is_slur

ENGLISH = bundled("en")


def test_the_dictionary_is_american_and_british_without_numerals_or_slurs():
    words = ENGLISH
    assert 6_400 < len(words.entries) < 6_600
    assert all(words.get(word).common for word in ("COLOR", "ODOUR", "METRE", "CIVIC", "MAMMA"))
    assert not any(words.get(word) for word in ("XVIII", "LXXIV", "PARIS"))
    assert not any(is_slur(entry.word) for entry in words.entries)
    assert words.entries[0].word == "MAMMA"


def test_a_coarse_word_is_playable_but_never_suggested():
    rack = Rack("ABCEHILNOSTT", ENGLISH)
    assert rack.accept("bitch").coarse
    assert "BITCH" not in [entry.word for entry in rack.common_words()]


def test_dealt_racks_are_fair_and_their_words_are_all_found():
    random = Random(7)
    needs = [(entry, Counter(entry.word)) for entry in ENGLISH.entries]
    for _ in range(25):
        rack = deal(ENGLISH, random)
        tiles = Counter(rack.tiles)
        expected = [entry for entry, letters in needs if letters <= tiles]
        common = [entry for entry in expected if entry.size <= 35 and not entry.coarse]
        assert [entry.word for entry in rack.words()] == [entry.word for entry in expected]
        assert len(rack.tiles) == 12
        assert len(common) >= 15
        assert len({entry.hand.category for entry in common}) >= 2


def test_a_refusal_carries_its_facts():
    with pytest.raises(MissingTiles) as caught:
        Rack("AEELNOPRRSTT", ENGLISH).accept("apple")
    assert (caught.value.letter, caught.value.needed, caught.value.held) == ("P", 2, 1)
    with pytest.raises(NotInDictionary):
        Rack("AEELNOPRRSTT", ENGLISH).accept("ttrre")


def test_a_rack_knows_only_the_lexicon_that_it_is_given():
    backwards = Lexicon(dict.fromkeys("TRPLEA", 1), [Entry(score("ttrre"), 10, False)])
    rack = rack_of("AELPPRRTT", backwards)
    assert (rack.tiles, rack.accept("ttrre").word) == ("TTRRPPLEA", "TTRRE")
    assert set(backwards.draw(Random(1), 100)) == set("TRPLEA")
    with pytest.raises(NotInDictionary):
        rack.accept("apple")
