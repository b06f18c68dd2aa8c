"""Exact equity with no board.

Boards that differ only in suits which make no flush are one board, with a weight, which leaves
about 40,000 of 1,712,304. Match-ups that differ only by renaming the suits are one match-up.
"""

from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import prod

import numpy as np

from scoring.cards.arrays import showdowns
from scoring.cards.arrays.showdowns import NO_SUIT, Boards, Pots, codes_of
from scoring.cards.arrays.tables import MASKS, RANKS, Array, Tables, id_of, masks_of
from scoring.cards.spot import Spot

MOST_MATCH_UPS = 20_000
EFFORT = 800
"""The budget, in Hold'em hands run through every board: about a second. Omaha costs triple."""

_SHIFTS = range(0, 4 * RANKS, RANKS)
_STEP = 300

MatchUp = tuple[Sequence[int], ...]


def count(tables: Tables, spot: Spot) -> Generator[None, None, Pots | None]:
    """Return every run-out's winners, or None if that would take too long."""
    if prod(map(spot.ways_to_hold, spot.ranges)) > MOST_MATCH_UPS:
        return None
    dead, players = _set_of(codes_of(spot.dead)), len(spot.ranges)
    match_ups = yield from _distinct(spot, dead, EFFORT // (players * (spot.hole_size - 1)))
    if match_ups is None:
        return None
    pots = Pots(players)
    for match_up, times in match_ups:
        holes = [showdowns.holes_of(tables, cards) for cards in match_up]
        for boards, weights in _boards(tables, list(map(_set_of, match_up)), dead, spot.hole_size):
            pots.add([showdowns.strengths(tables, boards, each) for each in holes], weights * times)
            yield None
    return pots


def _distinct(
    spot: Spot, dead: int, most: int
) -> Generator[None, None, list[tuple[MatchUp, int]] | None]:
    """Return one of each set of match-ups that differ only by suits, with the set's size."""
    choices = []
    for each in spot.ranges:
        choices.append([(_set_of(cards), cards) for cards in map(codes_of, spot.combos(each))])
        yield None
    examples: dict[object, MatchUp] = {}
    times: Counter[object] = Counter()
    for step, chosen in enumerate(product(*choices)):
        sets, match_up = zip(*chosen, strict=True)
        if sum(sets).bit_count() == len(sets) * spot.hole_size:  # No two share a card.
            suits = ([each >> shift & MASKS - 1 for each in (*sets, dead)] for shift in _SHIFTS)
            shape = tuple(sorted(map(tuple, suits)))
            examples.setdefault(shape, match_up)
            times[shape] += 1
            if len(times) > most:
                return None
        if step % _STEP == 0:
            yield None
    return [(examples[shape], number) for shape, number in times.items()]


def _boards(
    tables: Tables, holes: Sequence[int], dead: int, hole_size: int
) -> Iterator[tuple[Boards, Array]]:
    """Yield each board that may give somebody a flush, and then the rest by their ranks alone."""
    gone = [(dead + sum(holes)) >> shift & MASKS - 1 for shift in _SHIFTS]
    left = 1 - (np.array(gone)[:, None] >> np.arange(RANKS) & 1)
    plain = _ways(tables.multisets[5], left.sum(axis=0))
    for suit, shift in enumerate(_SHIFTS):
        most_held = max((each >> shift & MASKS - 1).bit_count() for each in holes)
        if hole_size == 4 and most_held < 2:
            continue
        for suited in range(5 - min(2, most_held), 6):
            ranks, masks = _suited(suited)
            free = masks & gone[suit] == 0
            others = tables.multisets[5 - suited]
            ids = id_of(tables.grown, others.T, id_of(tables.grown, ranks[free].T)[:, None], suited)
            weights = np.broadcast_to(_ways(others, left.sum(axis=0) - left[suit]), ids.shape)
            plain -= np.bincount(ids.ravel(), weights.ravel(), len(plain))
            yield Boards(ids, shift, masks[free, None]), weights
    yield Boards(np.arange(len(plain)), NO_SUIT, 0), plain


def _ways(multisets: Array, left: Array) -> Array:
    """Return how many ways there are to draw each multiset, given the cards `left` of each rank."""
    ways, orders, taken = np.ones(len(multisets)), 1, 0
    for at, rank in enumerate(multisets.T):
        taken = (taken + 1) * (rank == multisets[:, at - 1]) if at else 0
        ways *= left.take(rank) - taken
        orders = orders * (taken + 1)
    return ways / orders


@cache
def _suited(size: int) -> tuple[Array, Array]:
    ranks = np.array(list(combinations(range(RANKS), size)))
    return ranks, masks_of(ranks)


def _set_of(cards: Sequence[int]) -> int:
    return sum(1 << card for card in cards)
