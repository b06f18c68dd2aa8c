from collections import Counter
from random import Random

import pytest

from scoring import Lexicon, score
from scoring.words.dictionary import Dictionary, Entry
from tests.racks import ENGLISH
from tests.sampling import exhaustive

RACKS = 1240


@pytest.mark.parametrize("twist", [None, *exhaustive("lowball", "key")])
def test_racks_are_rich_and_their_best_hands_vary(twist):
    random = Random(1)
    racks = [ENGLISH.deal(random, twist) for _ in range(RACKS)]
    common = [rack.common_words() for rack in racks]
    assert min(map(len, common)) >= 30
    assert {len(rack.tiles) for rack in racks} == {12}
    assert all(words[0].category != words[-1].category for words in common)
    for rack, words in zip(racks, common, strict=True):
        assert all(
            rack.tiles.count(tile) <= max(2, words[0].word.count(tile)) for tile in rack.tiles
        )
    tops = {"common": [each[0] for each in common], "playable": [r.words()[0] for r in racks]}
    for among, hands in tops.items():
        counts = Counter(hands)
        top_ten = sum(count for _, count in counts.most_common(10)) / RACKS
        strong = sum(hand.category not in ("pair", "high card") for hand in hands) / RACKS
        print(f"{among}: {len(counts)} hands, top ten {top_ten:.1%}, two pair up {strong:.0%}")
        assert len(counts) >= 500
        assert top_ten <= 0.08
        assert strong == 0 if twist == "lowball" else strong >= 0.2
    rare = sum(a != b for a, b in zip(*tops.values(), strict=True)) / RACKS
    print(f"a rare word is best in {rare:.0%}")
    assert 0.05 < rare < 0.2


def test_a_key_rules_out_one_of_the_racks_ten_best_words():
    random = Random(1)
    for rack in (ENGLISH.deal(random, "key") for _ in range(100)):
        assert any(
            rack.key not in hand.word for hand in ENGLISH.rack(rack.tiles).common_words()[:10]
        )


def test_one_seed_deals_one_rack():
    assert ENGLISH.deal(Random(1)) == ENGLISH.deal(Random(1)) != ENGLISH.deal(Random(2))


def test_dealing_ends_even_where_no_fair_rack_exists():
    entries = [Entry(score(word), 10, False) for word in ("apple", "thumb")]
    rack = Lexicon(Dictionary("en", entries)).deal(Random(1))
    assert [hand.word for hand in rack.common_words()] == ["APPLE", "THUMB"]


def test_dealing_says_so_when_the_letters_cannot_fill_a_rack():
    with pytest.raises(ValueError, match="no rack can be dealt"):
        Lexicon(Dictionary("en", [Entry(score("apple"), 10, False)])).deal(Random(1))
