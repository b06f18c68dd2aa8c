"""Ranges, against pokerkit's."""

from itertools import combinations, combinations_with_replacement

import pokerkit

from scoring.cards import notation
from scoring.cards.grammar import read_layout
from scoring.cards.spot import spot_of

RANKS = "AKQJT98765432"
STARTS = [
    high + low + suits
    for high, low in combinations_with_replacement(RANKS, 2)
    for suits in ([""] if high == low else ["", "s", "o"])
]


def ours(text):
    spot = spot_of(read_layout(f"{text} vs random"))
    combos = [frozenset(map(notation.typed, combo)) for combo in spot.combos(spot.ranges[0])]
    assert len(combos) == len(set(combos))
    return set(combos)


def theirs(text):
    return {frozenset(map(repr, combo)) for combo in pokerkit.parse_range(text)}


def test_every_starting_hand_alone_and_with_a_plus():
    for text in (*STARTS, *(f"{each}+" for each in STARTS)):
        assert ours(text) == theirs(text), text


def test_every_run_of_pairs_and_of_hands_with_one_gap():
    for gap, suits in ((0, ""), (1, "s"), (2, "o"), (3, "")):
        run = [high + low + suits for high, low in zip(RANKS, RANKS[gap:], strict=False)]
        for text in map("-".join, combinations(run, 2)):
            assert ours(text) == theirs(text), text


def test_what_pokerkit_writes_as_a_list():
    assert ours("TT+, AKs, QQ, AsKs, 7h6h") == theirs("TT+,AKs,7h6h")
    assert ours("A2s-A5s") == ours("A5s-A2s") == theirs("A2s,A3s,A4s,A5s")
    assert ours("AhKx") == theirs("AhKs,AhKh,AhKd,AhKc")
