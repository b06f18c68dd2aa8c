from itertools import pairwise

import pytest

import scoring
import scoring.cards
from scoring.ladder import CARDS, WORDS

SOME_WORDS = ["zzzzz", "yzzzz", "yyzzz", "vwxyz", "xyzzz", "xyyzz", "wxyzz", "abcdf"]
SOME_CARDS = [
    "2s 2h 2d 2c joker",
    "Ah 2h 3h 4h 5h",
    "2s 2h 2d 2c 3s",
    "2s 2h 2d 3c 3s",
    "2h 3h 4h 5h 7h",
    "Ad 2h 3h 4h 5h",
    "2s 2h 2d 3c 4s",
    "2s 2h 3d 3c 4s",
    "2s 2h 3d 4c 5s",
    "As Kh Qd Jc 9s",
]


@pytest.mark.parametrize(
    ("ladder", "hands"),
    [
        (WORDS, list(map(scoring.score, SOME_WORDS))),
        (CARDS, list(map(scoring.cards.score, SOME_CARDS))),
    ],
)
def test_the_judge_agrees_with_every_derived_pair(ladder, hands):
    example = {hand.category: hand for hand in hands}
    assert list(example) == ladder.rungs
    assert len(ladder.chains) == len(hands) * (len(hands) - 1) // 2
    for (winner, loser), chain in ladder.chains.items():
        assert example[winner] > example[loser]
        assert (chain[0], chain[-1]) == (winner, loser)
        assert set(pairwise(chain)) <= set(ladder.facts)
