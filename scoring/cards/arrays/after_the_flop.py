"""Exact equity with a board: every match-up, across every way that the board can be finished."""

from collections.abc import Generator
from itertools import combinations, islice
from math import prod

import numpy as np

from scoring.cards.arrays import showdowns
from scoring.cards.arrays.showdowns import Pots, bits_of, codes_of
from scoring.cards.arrays.tables import Array, Tables
from scoring.cards.spot import Range, Spot

EFFORT = 120_000_000
"""The budget, in look-ups of a Hold'em hand: about a second. An Omaha hand costs three."""

_BATCH = 100_000
_SETUP_COST = 8
"""The cost of setting up one hand, in look-ups."""
_STEP = 2_000


def count(tables: Tables, spot: Spot) -> Generator[None, None, Pots | None]:
    """Return every run-out's winners, or None if that would take too long."""
    endings = np.array(list(combinations(codes_of(spot.unseen), 5 - len(spot.board))), np.intp)
    sizes = list(map(spot.ways_to_hold, spot.ranges))
    cost = (len(endings) + _SETUP_COST) * len(sizes) * (spot.hole_size - 1)
    if prod(sizes) * cost > EFFORT:
        return None
    boards = showdowns.boards_of(tables, [*codes_of(spot.board), *endings.T])
    choices = []
    for each in spot.ranges:
        choices.append((yield from combos_of(spot, each)))
    pots, rows, drawn = Pots(len(sizes)), max(1, _BATCH // cost), bits_of(endings.T)
    for start in range(0, prod(sizes), rows):
        picks = np.unravel_index(np.arange(start, min(start + rows, prod(sizes))), sizes)
        holes = [
            showdowns.holes_of(tables, (cards[pick] if len(cards) > 1 else cards).T[..., None])
            for cards, pick in zip(choices, picks, strict=True)
        ]
        held = sum(each.bits for each in holes)
        apart = np.bitwise_count(held) == len(holes) * spot.hole_size
        found = [showdowns.strengths(tables, boards, each) for each in holes]
        pots.add(found, apart & (held & drawn == 0))
        yield None
    return pots


def combos_of(spot: Spot, range: Range) -> Generator[None, None, Array]:
    """Return the hands that a player may hold, one to a row."""
    if range.combos:
        return np.array([codes_of(combo) for combo in spot.combos(range)])
    every, parts = combinations(codes_of(spot.unseen), spot.hole_size), []
    while part := list(islice(every, _STEP)):
        parts.append(np.array(part, np.uint8))
        yield None
    return np.concatenate(parts)
