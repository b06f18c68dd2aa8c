"""Splitting `AhKh vs QsQd on 2h 7h Jc wild 2` into its parts."""

from typing import NamedTuple

from bot.commands import reading
from bot.errors import NoCards

_SYNONYMS = {"vs": "vs", "v": "vs", "versus": "vs", "on": "on", "board": "on", "wild": "wild"}


class Layout(NamedTuple):
    hands: list[str]
    board: str
    wild: str


def layout_of(text: str) -> Layout:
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
        raise NoCards
    return Layout([" ".join(hand) for hand in hands], " ".join(board), " ".join(wild))
