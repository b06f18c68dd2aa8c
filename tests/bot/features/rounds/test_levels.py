from itertools import pairwise
from random import Random

import pytest

from bot.play.bot_levels import Level, choose
from tests.racks import ENGLISH
from tests.sampling import exhaustive


def share_won(ours, theirs, twist):
    pairs = zip(ours, theirs, strict=True)
    decided = [a < b if twist == "lowball" else a > b for a, b in pairs if a != b]
    return sum(decided) / len(decided)


@pytest.mark.parametrize("twist", [None, *exhaustive("lowball", "key")])
def test_each_level_beats_the_one_below_and_hard_can_be_beaten(twist):
    random = Random(1)
    racks = [ENGLISH.deal(random, twist) for _ in range(600)]
    hands = {level: [choose(rack, level, random) for rack in racks] for level in Level}
    for chosen in hands.values():
        assert all(rack.accept(hand.word) for rack, hand in zip(racks, chosen, strict=True))
        assert not any(ENGLISH.dictionary.get(hand.word).coarse for hand in chosen)
    for weaker, stronger in pairwise(Level):
        share = share_won(hands[stronger], hands[weaker], twist)
        print(f"{stronger} beats {weaker} in {share:.0%} of decided rounds")
        assert 0.65 <= share <= (0.98 if stronger is Level.EXPERT else 0.85)
    share = share_won([rack.common_words()[0] for rack in racks], hands[Level.HARD], twist)
    print(f"the best common word beats hard in {share:.0%}")
    assert share > 0.5
