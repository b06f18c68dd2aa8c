"""Deciding which words are one hand, and whether the last of them are a board."""

from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import groupby, takewhile
from typing import NamedTuple

from scoring.cards.card import AnyCard
from scoring.cards.hand import HOLE_CARDS, MOST_CARDS
from scoring.cards.holding import RANDOM, Holding, as_list, as_one, cards_in, is_vague
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.ranges import Part, Span

BOARD_SIZES = (3, 4, 5)


class Gap(IntEnum):
    """The separator before a group of words, from the weakest to the strongest."""

    SPACE = 0
    COMMA = 1
    AND = 2
    BREAK = 3
    BAR = 4
    VERSUS = 5


class Group(NamedTuple):
    """Adjacent cards or ranges that may be one hand, with the separator and label before them."""

    parts: list[Part]
    gap: Gap
    name: str = ""
    is_list: bool = False

    @property
    def size(self) -> int:
        return 2 if self.is_list or self.has_span else len(cards_in(self.parts))

    @property
    def has_span(self) -> bool:
        return any(isinstance(part, Span) for part in self.parts)

    @property
    def holding(self) -> Holding:
        return (as_list if self.is_list else as_one)(self.parts, self.name)

    @staticmethod
    def joined(groups: Sequence["Group"], up_to: Gap) -> list["Group"]:
        """Merge neighbouring groups whose separator is no stronger than `up_to`."""
        runs: list[list[Group]] = []
        for group in groups:
            if not runs or group.gap > up_to:
                runs.append([])
            runs[-1].append(group)
        return list(map(_as_one, runs))


def group_into_hands(groups: list[Group], rest: Layout, later: tuple[AnyCard, ...]) -> Layout:
    """Return `rest` with the groups as hands, or raise `Ambiguous`. `later` is a turn or river."""
    if len(groups) == 1:
        groups = _by_spaces(groups[0])
    groups = _with_streets_joined(_with_singles_joined(_with_board_apart(groups)))
    finest = _with_lists(groups)
    found = list(_readings(finest, rest, tail_may_be_board=True))
    if not any(each.is_list or each.has_span for each in finest):
        has_sides = any(each.gap is Gap.VERSUS for each in finest[1:])
        for level in (Gap.COMMA, Gap.AND, Gap.BREAK):
            # A separator may fall inside a hand. Beside a `vs`, commas often do.
            if not found or (has_sides and level is Gap.COMMA):
                coarser = Group.joined(finest, level)
                if coarser[1:] or sum(each.size for each in coarser) <= MOST_CARDS:
                    found += _readings(coarser, rest, tail_may_be_board=False)
    elif finest[1:] and _may_be_a_list(finest) and any(map(_is_wide, finest)):
        one_side = not Group.joined(finest, Gap.COMMA)[1:]
        if one_side and any(each.gap is Gap.COMMA for each in finest[1:]):
            found.append(rest._replace(hands=(as_list(_as_one(finest).parts), as_list([RANDOM]))))
    is_clear = len(set(found)) == 1
    readings = [
        each._replace(board=each.board + later)
        for each in dict.fromkeys(found or _uneven_readings(finest, rest))
    ]
    if not is_clear:
        raise Ambiguous(readings)
    return readings[0]


def _readings(groups: list[Group], rest: Layout, tail_may_be_board: bool) -> Iterator[Layout]:
    """Yield the ways to take these groups as hands of one size, with or without a board."""
    if len(groups) < 2:
        yield _with_hands(groups, rest)
        return
    *first, last = groups
    size = _size_of(first)
    if size == 1 and any(each.gap is not Gap.VERSUS for each in groups[1:]):
        return
    is_even = _size_of(groups) is not None
    if not rest.board and size is not None and not last.has_span:
        cards, size = cards_in(last.parts), size or 2
        with_tail = None
        if tail_may_be_board and size in HOLE_CARDS.values() and last.size - size in BOARD_SIZES:
            hand = last._replace(parts=[cards[:size]])
            with_tail = _with_hands([*first, hand], rest)._replace(board=cards[size:])
        opens_with_a_hand = with_tail and last.parts[0] == cards[:size]
        if last.size in BOARD_SIZES and _is_set_apart(first, last) and not opens_with_a_hand:
            yield _with_hands(first, rest)._replace(board=cards)
            if first[1:]:
                return
            if is_even:
                yield _with_hands(groups, rest)
            elif (size, last.size) == (4, 3) and last.gap <= Gap.COMMA:
                yield _with_hands([_as_one(groups)], rest)
            elif with_tail and last.parts[1:] and last.gap in (Gap.COMMA, Gap.AND):
                yield with_tail
            return
        if with_tail:
            yield with_tail
            if last.name and last.size in BOARD_SIZES and not opens_with_a_hand:
                # The label may be the board's.
                yield _with_hands(first, rest)._replace(board=cards)
            return
    if is_even:
        yield _with_hands(groups, rest)


def _is_set_apart(hands: list[Group], last: Group) -> bool:
    """Return whether the last group is written as a board is, and not as one more hand."""
    size = _size_of(hands)
    if last.gap is Gap.VERSUS:
        return False
    if size == last.size:
        if [len(cards_in([part])) for part in last.parts] == [3, 1]:
            return True
        unlike = hands[-1].gap is not last.gap if hands[1:] else last.gap is Gap.BAR
        return unlike and (size == 4 or last.gap is Gap.BAR)
    return last.gap is Gap.BAR or size in (0, *HOLE_CARDS.values())


def _uneven_readings(groups: list[Group], rest: Layout) -> Iterator[Layout]:
    words = [Group([part], Gap.VERSUS) for group in groups for part in group.parts]
    if len(words) > len(groups) and (_size_of(words) or 0) > 1:
        yield _with_hands(words, rest)
    longest = max(groups, key=lambda each: each.size)
    others = [each for each in groups if each is not longest]
    if not rest.board and (size := _size_of(others)):
        cards = cards_in(longest.parts)
        if len(cards) - size in BOARD_SIZES:
            hand = longest._replace(parts=[cards[:size]])
            hands = [hand if each is longest else each for each in groups]
            yield _with_hands(hands, rest)._replace(board=cards[size:])
        stands_apart = longest is groups[-1] and (others[1:] or not longest.parts[1:])
        if stands_apart and len(cards) in BOARD_SIZES and size in HOLE_CARDS.values():
            yield _with_hands(others, rest)._replace(board=cards)
    yield _with_hands(groups, rest)


def _by_spaces(group: Group) -> list[Group]:
    """Split `AhKh QsQd 2h 7h Jc` into hands and a board, but leave `As Ks Qs` whole."""
    words = [Group([part], Gap.SPACE) for part in group.parts]
    size = _size_of([each for each in words if each.parts != [RANDOM]][:1]) or 2
    hands = list(takewhile(lambda each: _size_of([each]) in (0, size), words))
    board = _as_one(words[len(hands) :]) if words[len(hands) :] else None
    if size < 2 or group.name or (board and (board.has_span or board.size not in BOARD_SIZES)):
        return [group]
    return [*hands, board] if board else hands


def _with_board_apart(groups: list[Group]) -> list[Group]:
    """Split the board off `QQ+ 2h7hJc`, since cards cannot lengthen a range."""
    if not groups or not groups[-1].has_span:
        return groups
    last = groups[-1]
    tail = list(takewhile(lambda part: not isinstance(part, Span), reversed(last.parts)))[::-1]
    if len(cards_in(tail)) not in BOARD_SIZES or all(len(part) == 2 for part in tail):
        return groups
    return [*groups[:-1], last._replace(parts=last.parts[: -len(tail)]), Group(tail, Gap.SPACE)]


def _with_singles_joined(groups: list[Group]) -> list[Group]:
    """Join single cards between commas, such as `2h, 7h, Jc`, into one group."""
    joined: list[Group] = []
    for is_single, alike in groupby(groups, lambda each: each.size == 1):
        run = list(alike)
        joined += Group.joined(run, Gap.COMMA) if is_single else run
    return joined


def _with_streets_joined(groups: list[Group]) -> list[Group]:
    """Join streets that follow the hands, such as `[2h 7h Jc] [3s] [9h]`, into one board."""
    for streets in ([3, 1, 1], [3, 1], [3, 2]):
        hands, tail = groups[: -len(streets)], groups[-len(streets) :]
        is_board = [each.size for each in tail] == streets and not any(e.has_span for e in tail)
        follows_hands = hands and _size_of(hands) in (0, *HOLE_CARDS.values())
        if follows_hands and is_board and all(each.gap is not Gap.VERSUS for each in tail):
            return [*hands, _as_one(tail)]
    return groups


def _with_lists(groups: list[Group]) -> list[Group]:
    """Join `TT+, AKs` into one range: anywhere if it opens with a span, and else beside a `vs`."""
    has_sides = any(each.gap > Gap.COMMA and each.size == 2 for each in groups[1:])
    runs: list[list[Group]] = []
    for group in groups:
        if runs and group.gap <= Gap.COMMA and _may_be_a_list([runs[-1][-1], group]):
            runs[-1].append(group)
        else:
            runs.append([group])
    listed = []
    for run in runs:
        whole = _as_one(run)
        if run[1:] and is_vague(whole.parts) and (has_sides or _is_wide(run[0])):
            parts = [p for e in run for p in (e.parts if e.has_span else [cards_in(e.parts)])]
            listed.append(whole._replace(parts=parts, is_list=True))
        else:
            listed += run
    return listed


def _may_be_a_list(groups: Sequence[Group]) -> bool:
    return all(each.size == 2 and RANDOM not in each.parts for each in groups)


def _is_wide(group: Group) -> bool:
    return any(isinstance(part, Span) and len(part.starts) > 1 for part in group.parts)


def _size_of(groups: Sequence[Group]) -> int | None:
    """Return the one size of these hands, 0 if all are random, or None if they differ."""
    first, *others = {each.size for each in groups if each.parts != [RANDOM]} or {0}
    return None if others else first


def _as_one(groups: Sequence[Group]) -> Group:
    return groups[0]._replace(parts=[part for group in groups for part in group.parts])


def _with_hands(groups: Sequence[Group], rest: Layout) -> Layout:
    return rest._replace(hands=tuple(each.holding for each in groups))
