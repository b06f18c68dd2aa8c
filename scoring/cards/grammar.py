"""Parsing text such as `Hero: AhKh vs QQ+ on 2h 7h Jc dead 3s` into a `Layout`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress, product
from typing import NamedTuple, get_args

from scoring.cards import errors, notation
from scoring.cards.card import Joker
from scoring.cards.grouping import BOARD_SIZES, Gap, Group, group_into_hands
from scoring.cards.hand import HOLE_CARDS, Game
from scoring.cards.holding import as_one, cards_in, read_word
from scoring.cards.keywords import FILLER, GAMES, GAPS, SECTIONS, Section
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.notation import RANK, SUIT
from scoring.cards.ranges import Part, Span
from scoring.cards.sections import Placed, in_sections
from scoring.cards.talk.doubts import doubts_in
from scoring.cards.talk.runs import Doubt
from scoring.cards.tokens import tokens
from scoring.cards.variants import require_supported_game

MOST_DOUBTS = 4
"""The most doubtful tokens to resolve, since each doubles the readings to try."""

_TWO_RANKS = re.compile(rf"(?:{RANK}){{2}}", re.IGNORECASE)
_SUIT_ON_LAST = re.compile(rf"(?:(?:{RANK}) )+(?:{RANK}){SUIT}", re.IGNORECASE)


@dataclass
class _Run:
    """Words with only spaces between them."""

    gap: Gap
    name: str
    words: list[str] = field(default_factory=list)

    @cached_property
    def group(self) -> Group:
        parts = [part for word in self.words for part in read_word(word)]
        return Group(parts, self.gap, self.name)


class _Reading(NamedTuple):
    """The layout that results from dropping some of the tokens that may be talk."""

    layout: Layout
    is_whole: bool
    """Whether the layout has the shape of a real deal, with no card too many or too few."""
    is_safe: bool
    """Whether to answer without asking the user, if this is the only reading."""


def read_layout(text: str) -> Layout:
    """Return the text's layout, which may have no hands, or raise `BadCards`.

    Where a token may be talk or a card, and the spot makes sense either way, raise `Ambiguous`.
    """
    require_supported_game(text)
    placed = in_sections(tokens(text))
    doubts = doubts_in(placed)
    if not doubts:
        return _layout_of(placed)
    if all(each.may_keep for each in doubts):
        with suppress(errors.BadCards):
            layout = _layout_of(placed)
            if len(layout.hands) == 1 and not layout.board:  # One hand may be of any size.
                return layout
    dropped = [each for each in doubts if each.is_talk]
    undecided = [each for each in doubts if not each.is_talk]
    if undecided[MOST_DOUBTS:]:
        raise errors.MayBeTalk(placed[undecided[0].places[-1]].text)
    readings = [
        reading
        for drops in product((True, False), repeat=len(undecided))
        for reading in _readings(placed, doubts, [*dropped, *compress(undecided, drops)])
    ]
    if dropped and not any(each.is_whole for each in readings):
        readings += _readings(placed, doubts, [])  # In `on a K 7`, the board may need its ace.
    readings = [each for each in readings if each.is_whole] or readings
    layouts = list(dict.fromkeys(each.layout for each in readings))
    if not layouts:
        return _layout_of(_without(placed, dropped))
    if layouts[1:] or not any(each.is_safe for each in readings):
        raise Ambiguous(layouts)
    return layouts[0]


def _readings(
    placed: Sequence[Placed], doubts: Sequence[Doubt], dropped: Sequence[Doubt]
) -> list[_Reading]:
    """Return the readings of a spot in which the doubts that are not `dropped` are cards."""
    is_safe = all(
        each.may_drop or each.is_talk if each in dropped else each.may_keep for each in doubts
    )
    kept = _without(placed, dropped)
    try:
        layouts = [_layout_of(kept)]
    except Ambiguous as error:
        layouts, is_safe = list(error.readings), False
    except errors.BadCards:
        return []
    return [_Reading(each, _is_whole(each, kept), is_safe) for each in layouts if each.hands]


def _without(placed: Sequence[Placed], dropped: Sequence[Doubt]) -> list[Placed]:
    places = {at for each in dropped for at in each.places}
    return [each for at, each in enumerate(placed) if at not in places]


def _is_whole(layout: Layout, placed: Sequence[Placed]) -> bool:
    if len(layout.sizes) > 1:
        return any(each.word == "uneven" for each in placed)
    on_board = [each for each in placed if each.section == "board"]
    if not (layout.board or on_board):
        return not layout.hands[1:] or layout.sizes <= {*HOLE_CARDS.values(), 5, 7}
    flop = cards_in([part for each in on_board for part in each.parts])
    is_dealt = len(layout.board) in BOARD_SIZES and len(flop) not in (1, 2)
    return is_dealt and layout.sizes <= {*HOLE_CARDS.values()}


def _layout_of(placed: Sequence[Placed]) -> Layout:
    """Return the tokens' layout, taking every token that spells a card as a card."""
    runs, words = _runs_in(placed), {each.word for each in placed}
    games = {GAMES[word] for word in words & GAMES.keys()}
    if len(games) > 1:
        raise errors.TwoGames
    wild = " ".join(word for run in runs.pop("wild") for word in run.words)
    rest = Layout((), wild=wild, asked=next(iter(games), None))
    hands = _hands(runs.pop("hands"), rest.asked)
    board, later, dead = ([run.group for run in each] for each in runs.values())
    _require_no_range(later + dead)

    notation.read_wild(wild)
    has_joker = Joker() in cards_in(_parts(hands + board))
    if words & {"wild", "wilds"} and not (wild or has_joker):
        raise errors.NothingWild  # In `2s wild`, the deuce would be taken as held.
    try:
        readings = [
            _laid_out(each, later, rest, "uneven" in words) for each in _endings(hands, board, dead)
        ]
    except Ambiguous as error:
        raise Ambiguous(list(map(_without_repeats, error.readings))) from None
    if readings[1:]:
        raise Ambiguous(list(map(_without_repeats, readings)))
    return _without_repeats(readings[0])


def _without_repeats(layout: Layout) -> Layout:
    """Return the layout with each board card once. A hand history repeats them on every street."""
    board = layout.board
    for size in BOARD_SIZES:
        if board[size:] and board[:size] == board[size : 2 * size]:
            board = board[size:]
    return layout._replace(board=board)


def _runs_in(placed: Sequence[Placed]) -> dict[Section, list[_Run]]:
    runs: dict[Section, list[_Run]] = {section: [] for section in get_args(Section)}
    gap, name, awaits_dead = Gap.SPACE, "", False
    for token in placed:
        word, section = token.word, token.section
        if word in SECTIONS:
            awaits_dead = section == "dead" and not runs["dead"]
        elif token.is_label and word in ("hand", "hands"):
            gap = Gap.VERSUS if runs["hands"] else Gap.BREAK
        elif word in FILLER:
            continue
        elif token.is_label:
            gap, name = Gap.VERSUS, token.text
        elif word in GAPS:
            if awaits_dead and word not in "\n[({":
                raise errors.NothingDead
            gap = max(gap, GAPS[word])
        else:
            if gap is not Gap.SPACE or not runs[section]:
                runs[section].append(_Run(gap, name))
            runs[section][-1].words.append(token.text)
            gap, name, awaits_dead = Gap.SPACE, "", False
    if any(each.section == "dead" for each in placed) and not runs["dead"]:
        raise errors.NothingDead
    if runs["hands"] and gap is Gap.VERSUS:
        raise errors.EmptyHand
    return runs


def _hands(runs: list[_Run], game: Game | None) -> list[Group]:
    groups, sizes = [], {run.group.size for run in runs}
    has_sides = any(run.gap is Gap.VERSUS for run in runs[1:])
    for run in runs:
        typed = " ".join(run.words)
        if _SUIT_ON_LAST.fullmatch(typed):
            raise errors.SuitOnLastOnly(cards_in(run.group.parts))
        if typed[-1] in "xX" and run.group.size == 1:  # Not `Ah Kx`, but any hand with a king.
            raise errors.UnsupportedRange(typed)
        if typed.lower() == "jk" and 2 in sizes:  # No joker, but a jack and a king.
            groups.append(Group([cards_in(read_word("J-K"))], run.gap, run.name))
        elif has_sides and game != "omaha" and all(map(_TWO_RANKS.fullmatch, run.words)):
            first, *listed = run.group.parts
            groups.append(Group([first], run.gap, run.name))
            groups += (Group([each], Gap.COMMA) for each in listed)
        else:
            groups.append(run.group)
    return groups


_Sections = tuple[list[Group], list[Group], list[Group]]


def _endings(hands: list[Group], board: list[Group], dead: list[Group]) -> Iterator[_Sections]:
    """Yield each way to end the board or the dead cards, since no keyword closes them."""
    if dead[1:] and not board and dead[-1].size in BOARD_SIZES and dead[-1].gap >= Gap.BREAK:
        yield hands, dead[-1:], dead[:-1]
        if dead[-1].gap is Gap.BAR:
            return
    if board and hands and hands[0].gap is Gap.VERSUS and not hands[0].name:
        *shared, last = _parts(board)  # As in `board 2h 7h Jc AhKh vs QsQd`.
        if len(cards_in(shared)) in BOARD_SIZES and Group([last], Gap.SPACE).size > 1:
            yield [Group([last], Gap.SPACE), *hands], [Group(shared, Gap.SPACE)], dead
            return
    end, hole_sizes = len(board), {each.size for each in hands} or {*HOLE_CARDS.values()}
    while (
        end
        and board[end - 1].size in hole_sizes & {*HOLE_CARDS.values()}
        and _size(board[: end - 1]) >= 3
    ):
        end -= 1
    if board[end:]:
        yield hands + [each._replace(gap=Gap.AND) for each in board[end:]], board[:end], dead
        if _size(board) > max(BOARD_SIZES) or not hands or any(e.has_span for e in board):
            return
    yield hands, board, dead


def _laid_out(sections: _Sections, later: list[Group], rest: Layout, uneven: bool) -> Layout:
    hands, board, dead = sections
    _require_no_range(board)
    if len(hands) == 1 and hands[0].gap is Gap.VERSUS and not hands[0].name:
        raise errors.EmptyHand
    rest = rest._replace(board=cards_in(_parts(board)), dead=cards_in(_parts(dead)))
    if uneven:
        whole = (as_one(each.parts, each.name) for each in Group.joined(hands, Gap.AND))
        return rest._replace(hands=tuple(whole), board=cards_in(_parts(board + later)))
    return group_into_hands(hands, rest, cards_in(_parts(later)))


def _require_no_range(groups: list[Group]) -> None:
    for part in _parts(groups):
        if isinstance(part, Span):
            raise errors.UnknownCard(str(part))


def _parts(groups: list[Group]) -> list[Part]:
    return [part for group in groups for part in group.parts]


def _size(groups: list[Group]) -> int:
    return sum(group.size for group in groups)
