"""What a feature hands the engine for each of its games."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Table

from bot.language.catalogue import Language
from bot.matches.game import Game
from bot.matches.match import Match
from bot.messaging.reply import Reply

Amend = Callable[[int, Callable[[Any], Game]], object]
"""Called with a match's id and a function that returns its corrected game."""


@dataclass(frozen=True)
class GameKind:
    """A game as a feature hands it to the engine: its rules, and its public messages."""

    rules: type[Game]
    title: str
    """Its name in a list of games, as a message to translate."""
    offer: Callable[[Language, Match[Any]], Reply]
    """The message that shows a match as it stands."""
    result: Callable[[Language, Match[Any]], Reply | None]
    """What the channel is told at the end, or None if nobody is waiting to hear."""
    interlude: Callable[[Language, Match[Any]], Reply] | None = None
    """What a `Serial` posts between its chapters."""
    standings: Table | None = None
    """A board of its own, in place of the rounds' ratings, weeks and head-to-head records."""
    on_void: Callable[[Connection, Amend, Match[Any]], None] | None = None
    """Corrects other matches that depend on the result of one that is about to be voided."""

    @property
    def board(self) -> str | None:
        """The name of the game's own board, or None for the one that rounds share."""
        return None if self.standings is None else self.rules.name
