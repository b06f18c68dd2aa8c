"""The base class of all moves, and the moves that several games share."""

import re
from dataclasses import dataclass


class Move:
    """Something that a player does. A subclass's fields carry what the player chose, and saw."""

    @property
    def kind(self) -> str:
        """The name that the move is logged under: "add bot" for `AddBot`. Fields are not logged."""
        return re.sub(r"(?<=.)(?=[A-Z])", " ", type(self).__name__).lower()


@dataclass(frozen=True)
class Word(Move):
    text: str
    stage: int = 0
    """The stage whose rack the form showed, so that a word never lands on a later rack."""
    tiles_shown: int = 0
    """How many shared tiles the form showed, in a game that deals them one by one."""


class Join(Move):
    pass


class Leave(Move):
    pass


@dataclass(frozen=True)
class Start(Move):
    by_manager: bool = False
