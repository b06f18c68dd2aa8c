"""Look-up tables of strengths, filled by `CardHand`.

Suits matter only to a flush, and five cards can offer one in only one suit. So a hand's strength
is the better of two look-ups: one by ranks alone, and one by the ranks held in that suit.
"""

from collections.abc import Generator
from itertools import combinations, combinations_with_replacement
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoring.cards.card import Card, Rank, Suit
from scoring.cards.hand import CardHand
from scoring.ladder import CARDS

Array = NDArray[Any]

RANKS = 13
MASKS = 1 << RANKS
"""A mask is a set of ranks, as bits."""

_STEP = 60


class Tables(NamedTuple):
    multisets: list[Array]
    """For each size up to five, every multiset of ranks, sorted. Its row is its id."""
    grown: list[Array]
    """For each size, maps a multiset's id and one more rank to the id of the larger multiset."""
    plain: Array
    """The strength of five cards of mixed suits, indexed by the id of their ranks."""
    holdem: Array
    """The best strength without a flush, indexed by the ids of the board and the hole cards."""
    omaha: Array
    """Like `holdem`, but both hole cards must play."""
    flush: Array
    """The strength of the best flush, indexed by a mask of up to seven ranks."""
    omaha_flush: Array
    """The best flush, indexed by the mask of the board's suit and the id of two cards in it."""
    twos: Array
    """For a mask of up to four ranks, the id of each two of them. A pair's id is the padding."""


_built: list[Tables] = []


def tables() -> Generator[None, None, Tables]:
    """Return the tables. The first call builds them, and yields between short steps."""
    if not _built:
        _built.append((yield from _build()))
    return _built[0]


def id_of(grown: list[Array], ranks: Any, onto: Any = 0, size: int = 0) -> Any:
    """Return the multiset id that adding `ranks` gives to the multiset `onto`, of this `size`."""
    for step, rank in enumerate(ranks, size):
        onto = grown[step].take(onto * RANKS + rank)
    return onto


def masks_of(ranks: Array) -> Array:
    masks: Array = (1 << ranks).sum(axis=-1)
    return masks


def _build() -> Generator[None, None, Tables]:
    multisets, grown = [np.zeros((1, 0), np.intp)], []
    for size in range(1, 6):
        smaller = multisets[-1]
        multisets.append(np.array(list(combinations_with_replacement(range(RANKS), size))))
        yield None
        larger = np.column_stack([smaller.repeat(RANKS, 0), np.tile(range(RANKS), len(smaller))])
        digits = RANKS ** np.arange(size)[::-1]
        grown.append(np.searchsorted(multisets[-1] @ digits, np.sort(larger) @ digits))
        yield None
    plain, flush = yield from _strengths(multisets[5])

    boards, pairs = multisets[5].T, multisets[2].T
    triples = np.arange(len(multisets[3]))[:, None]
    with_two = plain[id_of(grown, pairs, triples, 3)]
    omaha = np.zeros((len(plain), pairs.shape[1]), np.uint16)
    for three in combinations(boards, 3):
        np.maximum(omaha, with_two[id_of(grown, three)], out=omaha)
        yield None
    with_one = np.maximum.reduce(
        [
            plain[id_of(grown, [np.arange(RANKS)], id_of(grown, four)[:, None], 4)]
            for four in combinations(boards, 4)
        ]
    )
    yield None
    holdem = np.maximum(omaha, plain[:, None])
    for either in pairs:
        np.maximum(holdem, with_one[:, either], out=holdem)
        yield None

    masks = np.arange(MASKS)
    sizes = np.bitwise_count(masks)
    omaha_flush = np.zeros((MASKS, pairs.shape[1]), np.uint16)
    omaha_flush[sizes == 3] = flush[masks[sizes == 3, None] | 1 << pairs[0] | 1 << pairs[1]]
    for table, larger_sizes in ((omaha_flush, (4, 5)), (flush, (6, 7))):
        for size in larger_sizes:
            for rank in range(RANKS):
                holding = masks[(sizes == size) & (masks >> rank & 1 == 1)]
                table[holding] = np.maximum(table[holding], table[holding ^ 1 << rank])
            yield None
    twos = np.zeros((MASKS, 6), np.intp)
    for size in (2, 3, 4):
        held = np.array(list(combinations(range(RANKS), size)))
        for column, two in enumerate(combinations(held.T, 2)):
            twos[masks_of(held), column] = id_of(grown, two)
    return Tables(multisets, grown, plain, holdem, omaha, flush, omaha_flush, twos)


def _strengths(fives: Array) -> Generator[None, None, tuple[Array, Array]]:
    """Return the `plain` table, and the five-card entries of the `flush` table."""
    cards = [[Card(rank, suit) for rank in Rank] for suit in Suit]
    plain, flush = np.zeros(len(fives), np.uint16), np.zeros(MASKS, np.uint16)
    found = []
    for index, five in enumerate(fives):
        ranks = five.tolist()
        if ranks[0] != ranks[4]:
            mixed = [cards[at % 4][rank] for at, rank in enumerate(ranks)]
            found.append((_order_of(CardHand([mixed])), False, index))
        if len(set(ranks)) == 5:
            suited = [cards[0][rank] for rank in ranks]
            found.append((_order_of(CardHand([suited])), True, sum(1 << rank for rank in ranks)))
        if index % _STEP == 0:
            yield None
    order, is_flush, at = np.array(found).T
    strengths = 1 + order.argsort().argsort()
    plain[at[is_flush == 0]] = strengths[is_flush == 0]
    flush[at[is_flush == 1]] = strengths[is_flush == 1]
    return plain, flush


def _order_of(hand: CardHand) -> int:
    """Return a number that sorts as the hand does. Sorting the hands would be one long step."""
    number = -CARDS.place(hand.category)
    for rank in hand.ranks:
        number = 16 * number + rank
    return number
