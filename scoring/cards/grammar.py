"""Reading a whole spot, such as `Hero: AhKh vs QQ+ on 2h 7h Jc dead 3s`, into its sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from scoring.cards import errors, notation
from scoring.cards.card import Joker
from scoring.cards.hand import HOLE_CARDS, Game
from scoring.cards.holding import as_one, cards_in, read_word
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.notation import RANK, SUIT
from scoring.cards.parting import BOARD_SIZES, Group, Joint, parted
from scoring.cards.ranges import Part, Span
from scoring.cards.tokens import tokens

_JOINTS = {
    ",": Joint.COMMA,
    **dict.fromkeys(("and", "&"), Joint.AND),
    **dict.fromkeys("\n;[](){}", Joint.BREAK),
    "|": Joint.BAR,
    **dict.fromkeys(("vs", "v", "v/s", "versus", "against"), Joint.VERSUS),
}
_SECTIONS = {
    **dict.fromkeys(("on", "board", "flop", "community", "table", "runout"), "board"),
    **dict.fromkeys(("turn", "river"), "later"),
    **dict.fromkeys(("dead", "mucked", "muck", "folded", "exposed", "discarded"), "dead"),
    **dict.fromkeys(("burn", "burnt", "burned"), "dead"),
    **dict.fromkeys(("wild", "wilds"), "wild"),
}
_GAMES: dict[str, Game] = {
    **dict.fromkeys(("holdem", "texas", "nlh", "nlhe"), "holdem"),
    **dict.fromkeys(("omaha", "plo"), "omaha"),
}
_FILLER = (
    *("the", "with", "in", "of", "is", "card", "cards", "hand", "hands", "preflop", "pocket"),
    *("has", "holds", "shows", "who", "wins", "please", "pls", "uneven"),
)
_AMOUNTS = ("pot", "stack", "stacks", "bet", "blinds")
"""As labels, these would turn a number into a player's ranks."""
_TWO_RANKS = re.compile(rf"(?:{RANK}){{2}}", re.IGNORECASE)
_SUIT_ON_LAST = re.compile(rf"(?:(?:{RANK}) )+(?:{RANK}){SUIT}", re.IGNORECASE)


@dataclass
class _Run:
    """Words with only spaces between them."""

    joint: Joint
    name: str
    words: list[str] = field(default_factory=list)

    @cached_property
    def group(self) -> Group:
        parts = [part for word in self.words for part in read_word(word)]
        return Group(parts, self.joint, self.name)


def read_layout(text: str) -> Layout:
    """Return what the text lays out, or raise `BadCards`. It may have no hands."""
    runs, words = _runs_in(text)
    games = {_GAMES[word] for word in words & _GAMES.keys()}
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
    readings = [
        _laid_out(each, later, rest, "uneven" in words) for each in _endings(hands, board, dead)
    ]
    if readings[1:]:
        raise Ambiguous(readings)
    return readings[0]


def _runs_in(text: str) -> tuple[dict[str, list[_Run]], set[str]]:
    """Return the runs in each section, and every word of the text."""
    runs: dict[str, list[_Run]] = {name: [] for name in ("hands", "board", "later", "dead", "wild")}
    section, joint, name, words = "hands", Joint.SPACE, "", set[str]()
    for token, is_label in tokens(text):
        word = token.lower()
        words.add(word)
        if word in _SECTIONS:
            section = _SECTIONS[word]
        elif is_label and word in ("hand", "hands"):
            section, joint = "hands", Joint.VERSUS if runs["hands"] else Joint.BREAK
        elif word in _FILLER or word in _GAMES:
            continue
        elif is_label and word not in _AMOUNTS:
            section, joint, name = "hands", Joint.VERSUS, token
        elif word in _JOINTS:
            if section == "dead" and not runs[section] and word not in "\n[({":
                raise errors.NothingDead
            if _JOINTS[word] is Joint.VERSUS or (word in "\n;" and runs[section]):
                section = "hands"
            joint = max(joint, _JOINTS[word])
        else:
            if joint is not Joint.SPACE or not runs[section]:
                runs[section].append(_Run(joint, name))
            runs[section][-1].words.append(token)
            joint, name = Joint.SPACE, ""
    if "dead" in map(_SECTIONS.get, words) and not runs["dead"]:
        raise errors.NothingDead
    if runs["hands"] and joint is Joint.VERSUS:
        raise errors.EmptyHand
    return runs, words


def _hands(runs: list[_Run], game: Game | None) -> list[Group]:
    groups, sizes = [], {run.group.size for run in runs}
    has_sides = any(run.joint is Joint.VERSUS for run in runs[1:])
    for run in runs:
        typed = " ".join(run.words)
        if _SUIT_ON_LAST.fullmatch(typed):
            raise errors.SuitOnLastOnly(cards_in(run.group.parts))
        if typed[-1] in "xX" and run.group.size == 1:  # Not `Ah Kx`, but any hand with a king.
            raise errors.UnsupportedRange(typed)
        if typed.lower() == "jk" and 2 in sizes:  # No joker, but a jack and a king.
            groups.append(Group([cards_in(read_word("J-K"))], run.joint, run.name))
        elif has_sides and game != "omaha" and all(map(_TWO_RANKS.fullmatch, run.words)):
            first, *listed = run.group.parts
            groups.append(Group([first], run.joint, run.name))
            groups += (Group([each], Joint.COMMA) for each in listed)
        else:
            groups.append(run.group)
    return groups


_Sections = tuple[list[Group], list[Group], list[Group]]


def _endings(hands: list[Group], board: list[Group], dead: list[Group]) -> Iterator[_Sections]:
    """Yield each place where the board or the dead cards may end, since no word closes them."""
    if dead[1:] and not board and dead[-1].size in BOARD_SIZES and dead[-1].joint >= Joint.BREAK:
        yield hands, dead[-1:], dead[:-1]
        if dead[-1].joint is Joint.BAR:
            return
    if board and hands and hands[0].joint is Joint.VERSUS and not hands[0].name:
        *shared, last = _parts(board)  # As in `board 2h 7h Jc AhKh vs QsQd`.
        if len(cards_in(shared)) in BOARD_SIZES and Group([last], Joint.SPACE).size > 1:
            yield [Group([last], Joint.SPACE), *hands], [Group(shared, Joint.SPACE)], dead
            return
    end, hole_sizes = len(board), {each.size for each in hands} or {*HOLE_CARDS.values()}
    while (
        end
        and board[end - 1].size in hole_sizes & {*HOLE_CARDS.values()}
        and _size(board[: end - 1]) >= 3
    ):
        end -= 1
    if board[end:]:
        yield hands + [each._replace(joint=Joint.AND) for each in board[end:]], board[:end], dead
        if _size(board) > max(BOARD_SIZES) or not hands or any(e.has_span for e in board):
            return
    yield hands, board, dead


def _laid_out(sections: _Sections, later: list[Group], rest: Layout, uneven: bool) -> Layout:
    hands, board, dead = sections
    _require_no_range(board)
    if len(hands) == 1 and hands[0].joint is Joint.VERSUS and not hands[0].name:
        raise errors.EmptyHand
    rest = rest._replace(board=cards_in(_parts(board)), dead=cards_in(_parts(dead)))
    if uneven:
        whole = (as_one(each.parts, each.name) for each in Group.joined(hands, Joint.AND))
        return rest._replace(hands=tuple(whole), board=cards_in(_parts(board + later)))
    return parted(hands, rest, cards_in(_parts(later)))


def _require_no_range(groups: list[Group]) -> None:
    for part in _parts(groups):
        if isinstance(part, Span):
            raise errors.UnknownCard(str(part))


def _parts(groups: list[Group]) -> list[Part]:
    return [part for group in groups for part in group.parts]


def _size(groups: list[Group]) -> int:
    return sum(group.size for group in groups)
