"""Grouping and tie-breaks, shared by words and cards.

A value is a letter or a card's rank. Whatever sorts first is best: A before B, ace before king.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from scoring.ladder import Category

Value = TypeVar("Value", bound=str | int)

_SHAPES = {
    # (size of the largest group, values that repeat an earlier one)
    (5, 4): Category.FIVE_OF_A_KIND,
    (4, 3): Category.FOUR_OF_A_KIND,
    (3, 3): Category.FULL_HOUSE,
    (3, 2): Category.THREE_OF_A_KIND,
    (2, 2): Category.TWO_PAIR,
    (2, 1): Category.PAIR,
    (1, 0): Category.HIGH_CARD,
}


# Named tuples, because importing `dataclasses` would double the time that `import scoring` takes.
class Group(NamedTuple, Generic[Value]):
    """All of one letter, or of one rank, in a hand. A kicker is a group of one."""

    value: Value
    size: int


class Decider(NamedTuple, Generic[Value]):
    """The first point of difference between a winning hand and a losing one.

    If the categories are the same, `shared` holds the groups that matched, and `better` and
    `worse` the first that did not. `worse` is None where a hand of cards had no card left.
    """

    winning: Category
    losing: Category
    shared: tuple[Group[Value], ...] = ()
    better: Group[Value] | None = None
    worse: Group[Value] | None = None

    @property
    def kind(self) -> Literal["category", "group", "kicker"]:
        """What sort of thing decided. A hand's leading group is never a kicker."""
        if self.better is None:
            return "category"
        return "kicker" if self.shared and self.better.size == 1 else "group"


class Ranked:
    """A hand that orders and hashes by strength: the greater hand wins, and equal hands tie."""

    __slots__ = ("_key",)
    _key: tuple[int, Any]
    """The place on the ladder, then the arranged values. The smaller key is the better hand."""

    def __eq__(self, other: object) -> bool:
        return self._key == other._key if isinstance(other, type(self)) else NotImplemented

    def __gt__(self, other: "Ranked") -> bool:
        return self._key < other._key if isinstance(other, type(self)) else NotImplemented

    def __ge__(self, other: "Ranked") -> bool:
        return self._key <= other._key if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key)


def arrange(values: Sequence[Value]) -> tuple[Category, list[Value]]:
    """Return what up to five values make by repetition alone, and the order they count in.

    That order is the larger group first, then the better value.
    """
    arranged = sorted(values)
    repeats = len(arranged) - len(set(arranged))
    if not repeats:
        return _SHAPES[1, 0], arranged
    arranged.sort(key=values.count, reverse=True)  # Stable, so equal groups stay best first.
    return _SHAPES[values.count(arranged[0]), repeats], arranged


def group(arranged: Iterable[Value]) -> tuple[Group[Value], ...]:
    """Return the runs of equal values."""
    return tuple([Group(value, len(list(run))) for value, run in groupby(arranged)])


def decide(
    winning: Category, ours: Sequence[Value], losing: Category, theirs: Sequence[Value]
) -> Decider[Value]:
    """Return what separates a winning hand's category and arranged values from a losing hand's."""
    if winning is not losing:
        return Decider(winning, losing)
    at = 0
    while at < len(theirs) and ours[at] == theirs[at]:
        at += 1
    size = ours.count(ours[at])
    worse = Group(theirs[at], size) if at < len(theirs) else None
    return Decider(winning, losing, group(ours[:at]), Group(ours[at], size), worse)


def places(hands: Sequence[Ranked]) -> list[int]:
    """Return each hand's place, from 1. Ties share one, and the next is skipped: 1, 1, 3."""
    return [1 + sum([other > hand for other in hands]) for hand in hands]
