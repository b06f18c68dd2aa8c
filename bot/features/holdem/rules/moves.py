"""Hold'em's own moves. A bet carries the step that its button was drawn for."""

from dataclasses import dataclass

from bot.play.bot_levels import Level
from bot.play.moves import Move


@dataclass(frozen=True)
class AddBot(Move):
    level: Level
    bots_seen: int
    """How many bots the button's message showed, so that a double press adds one."""


@dataclass(frozen=True)
class RemoveBot(Move):
    bots_seen: int


@dataclass(frozen=True)
class SetTerms(Move):
    hands: int | None
    bots: tuple[Level, ...]


class Look(Move):
    """Look at one's tiles, which shows that the player is present."""


class Quit(Move):
    """Leave a game that has begun."""


@dataclass(frozen=True)
class Call(Move):
    """Call, or check if nothing is owed."""

    step: int
    owed: int


@dataclass(frozen=True)
class Raise(Move):
    step: int
    amount: str
    """The total as it was typed: a number, or a size such as "half pot"."""


@dataclass(frozen=True)
class Fold(Move):
    step: int
    sure: bool = False


@dataclass(frozen=True)
class Show(Move):
    """Stand on one's word at the last call."""

    hand_number: int
    sure: bool = False


@dataclass(frozen=True)
class ShowUncalled(Move):
    """Show the tiles that won a pot which nobody contested."""

    hand_number: int
