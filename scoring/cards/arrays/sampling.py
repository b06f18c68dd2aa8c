"""Equity from random run-outs, for as long as it takes to reach a margin."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

import numpy as np

from scoring.cards.arrays import showdowns
from scoring.cards.arrays.showdowns import Pots, bits_of, codes_of
from scoring.cards.arrays.tables import Array, Tables
from scoring.cards.spot import Spot

MARGINS = {2: 0.0015, 4: 0.003}
"""The 95% margin of error at which sampling stops, by the number of hole cards."""
FEWEST = 50_000
MOST_DEALS = 100_000_000
"""A limit for ranges that nearly always share cards, whatever margin has been reached."""

_CARDS_A_BATCH = 80_000
_LARGEST_JOIN = 200_000


class _Joint(NamedTuple):
    """Every way that several players can hold their ranges without sharing a card."""

    players: tuple[int, ...]
    cards: Array
    bits: Array


def sample(tables: Tables, spot: Spot, seed: int) -> Generator[None, None, Pots]:
    random, size, pots = np.random.default_rng(seed), spot.hole_size, Pots(len(spot.ranges))
    joints = yield from _joints(spot)
    if not all(len(joint.bits) for joint in joints):
        return pots
    deck, board = np.array(codes_of(spot.unseen)), codes_of(spot.board)
    rows = _CARDS_A_BATCH // (5 + len(spot.ranges) * (2 * size - 2))
    tries, deals = rows, 0
    while deals < MOST_DEALS and (pots.total < FEWEST or pots.margin > MARGINS[size]):
        used, held = _hold(joints, tries, size, random)
        deals, tries = deals + tries, min(_CARDS_A_BATCH, tries * rows // (len(used) + 1) + 1)
        if len(used):
            for player, each in enumerate(spot.ranges):
                if not each.combos:
                    held[player] = _draw(deck, used, size, random)
            boards = showdowns.boards_of(
                tables, [*board, *_draw(deck, used, 5 - len(board), random)]
            )
            holes = (showdowns.holes_of(tables, held[player]) for player in sorted(held))
            pots.add([showdowns.strengths(tables, boards, each) for each in holes], True)
        yield None
    return pots


def _joints(spot: Spot) -> Generator[None, None, list[_Joint]]:
    """Combine ranges, similar ones first, while the result stays small, so that few deals clash."""
    alone = []
    for player, each in enumerate(spot.ranges):
        if each.combos:
            cards = np.array([codes_of(combo) for combo in spot.combos(each)], np.uint8)
            alone.append(_Joint((player,), cards, bits_of(cards.T)))
            yield None
    joints: list[_Joint] = []
    for new in sorted(alone, key=lambda each: (len(each.bits), each.bits.max())):
        if joints and len(joints[-1].bits) * len(new.bits) <= _LARGEST_JOIN:
            old = joints.pop()
            left, right = np.nonzero(old.bits[:, None] & new.bits == 0)
            cards = np.hstack([old.cards[left], new.cards[right]])
            new = _Joint(old.players + new.players, cards, old.bits[left] | new.bits[right])
            yield None
        joints.append(new)
    return joints


def _hold(
    joints: Sequence[_Joint], tries: int, size: int, random: np.random.Generator
) -> tuple[Array, dict[int, Any]]:
    """Deal a hand from each range. A clash voids the deal: redealing one hand would bias it."""
    used, picks = np.zeros(tries, np.int64), list[Array]()
    for joint in joints:
        pick = random.integers(len(joint.bits), size=len(used))
        bits = joint.bits.take(pick)
        kept = np.flatnonzero(used & bits == 0)
        used, picks = (used | bits).take(kept), [each.take(kept) for each in (*picks, pick)]
    return used, {
        player: joint.cards[pick, at * size : (at + 1) * size].T
        for joint, pick in zip(joints, picks, strict=True)
        for at, player in enumerate(joint.players)
    }


def _draw(deck: Array, used: Array, count: int, random: np.random.Generator) -> list[Array]:
    """Return columns of cards that each deal has not used, and mark them as used."""
    columns = []
    for _ in range(count):
        cards = deck.take(random.integers(len(deck), size=len(used)))
        again = np.flatnonzero(used >> cards & 1)
        while len(again):
            cards[again] = deck.take(random.integers(len(deck), size=len(again)))
            again = again[used[again] >> cards[again] & 1 == 1]
        used |= 1 << cards
        columns.append(cards)
    return columns
