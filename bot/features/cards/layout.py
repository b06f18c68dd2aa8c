"""Splitting `AhKh vs QsQd on 2h 7h Jc wild 2` into its parts."""

from typing import NamedTuple

from bot.features.cards.mistakes import NoCards
from bot.messaging import reading
from bot.messaging.command import Arguments
from bot.messaging.request import Request
from scoring.cards import BadCards, notation

_SYNONYMS = {"vs": "vs", "v": "vs", "versus": "vs", "on": "on", "board": "on", "wild": "wild"}


class Layout(NamedTuple):
    hands: list[str]
    board: str
    wild: str


class LayoutReader(NamedTuple):
    example: str
    spaces_part_hands: bool = False

    def from_text(self, request: Request, text: str) -> Arguments:
        return {"layout": _layout_of(text, *self)}

    def from_fields(self, request: Request, fields: Arguments) -> Arguments:
        # People also write the board into the first field, as they would type it.
        hands, board, wild = _layout_of(fields["hands"], *self)
        board, wild = _with(board, fields.get("board", "")), _with(wild, fields.get("wild", ""))
        return {"layout": Layout(hands, board, wild)}


def _with(part: str, field: str) -> str:
    given = [token for token in reading.tokens(field) if token.lower() not in _SYNONYMS]
    return " ".join([part, *given]).strip()


def _layout_of(text: str, example: str, spaces_part_hands: bool) -> Layout:
    """Return the parts. `AhKh, QsQd` is two hands, and so, if asked, is `AhKh QsQd`."""
    hands: list[list[str]] = [[]]
    board: list[str] = []
    wild: list[str] = []
    filling = hands[0]
    for token in reading.tokens(text):
        match _SYNONYMS.get(token.lower()):
            case "vs":
                hands.append(filling := [])
            case "on":
                filling = board
            case "wild":
                filling = wild
            case _:
                filling.append(token)
    if not any(hands):
        raise NoCards(example)
    if len(hands) == 1 and (spaces_part_hands or "," in text) and _each_a_hand(hands[0]):
        hands = [[token] for token in hands[0]]
    return Layout([" ".join(hand) for hand in hands], " ".join(board), " ".join(wild))


def _each_a_hand(tokens: list[str]) -> bool:
    """Return whether each token holds the same number of cards, and more than one."""
    try:
        sizes = {len(notation.read(token)) for token in tokens}
    except BadCards:
        return False
    return len(sizes) == 1 and sizes != {1}
