"""What wild cards might become. A wild can be any card, but a flush needs five different ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.cards.card import STRAIGHTS, AnyCard, Rank, Suit


class StandIn(NamedTuple):
    """A wild card and what it became. Its suit matters only in a flush."""

    card: AnyCard
    rank: Rank
    suit: Suit | None


def fillings(naturals: Sequence[Rank], wilds: int) -> Iterator[list[Rank]]:
    """Yield the ranks worth trying for the wilds among up to five cards.

    The best hand joins them all to one group, or completes a straight, or tops up a flush.
    """
    if not wilds:
        yield []
        return
    held = set(naturals)
    for rank in held or {Rank.ACE}:
        yield [rank] * wilds
    if len(held) + wilds == 5:
        for straight in STRAIGHTS:
            if held.issubset(straight):
                yield [rank for rank in straight if rank not in held]
        yield [rank for rank in reversed(Rank) if rank not in held][:wilds]
