from itertools import pairwise
from random import Random

from bot.features.rounds.rules.solo import Level, choose
from scoring.words.rack import deal
from tests.racks import ENGLISH


def share_won(pairs):
    decided = [ours > theirs for ours, theirs in pairs if ours != theirs]
    return sum(decided) / len(decided)


def test_each_level_beats_the_one_below_and_hard_can_be_beaten():
    random = Random(1)
    racks = [deal(ENGLISH, random) for _ in range(2000)]
    chosen = {level: [choose(rack, level, random) for rack in racks] for level in Level}
    assert not any(entry.coarse for entries in chosen.values() for entry in entries)
    hands = {level: [entry.hand for entry in entries] for level, entries in chosen.items()}
    for weaker, stronger in pairwise(Level):
        share = share_won(zip(hands[stronger], hands[weaker], strict=True))
        print(f"{stronger} beats {weaker} in {share:.0%} of decided rounds")
        assert 0.65 <= share <= 0.85
    best_common = [rack.common_words()[0].hand for rack in racks]
    share = share_won(zip(best_common, hands[Level.HARD], strict=True))
    print(f"the best common word beats hard in {share:.0%}")
    assert share > 0.5
