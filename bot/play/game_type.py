"""How a feature describes one of its games to the runtime."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Select

from bot.database.personal_data import Export
from bot.hosting.keyed_hash import KeyedHash
from bot.language.catalogue import Language
from bot.messaging.reply import Reply
from bot.play.game import Game
from bot.play.match import Friendly, Match
from bot.servers.server import Server
from scoring import Rack

View = Callable[[Language, Match[Any]], Reply]
Amend = Callable[[int, Callable[[Any], Game]], object]
"""Called with a match's id and a function that returns its corrected game."""


class Recording(NamedTuple):
    """The transaction in which a match changes, with what its standings need to know."""

    connection: Connection
    now: datetime
    boards_allowed: bool
    keyed_hash: KeyedHash


class CountsFor:
    """What a game's result counts for. This base counts for nothing: see `bot.standings`."""

    def foresee(self, recording: Recording, match: Match[Any], before: Game | None) -> Match[Any]:
        """Return an open match, new or changed, with any reason that it will not count.

        A game that scores as it goes stores its points here.
        """
        return match

    def record(self, recording: Recording, match: Match[Any], server: Server | None) -> Match[Any]:
        """Store what a revealed match earns, and return the match. Its server is locked."""
        return replace(match, friendly=Friendly.NOT_A_CONTEST)

    def take_back(self, connection: Connection, match: Match[Any], server: Server) -> None:
        """Undo what `record` stored, because a moderator has voided the match."""


class OwnTables(NamedTuple):
    """How `status` counts a game that is not kept in the matches table."""

    player_ids: Select[int]
    played_on: Callable[[Connection, date], int]


@dataclass(frozen=True)
class GameType:
    """A game's rules, its public messages, and what its results count for."""

    rules: type[Game]
    title: str
    """The game's name in a moderator's lists, as a message to translate."""
    live_message: View | None = None
    """Draws the current stage, and the last one once the game has ended."""
    result: Callable[[Language, Match[Any]], Reply | None] | None = None
    """Draws the message that follows any ending, or returns None if nobody needs one."""
    notice: View | None = None
    """Draws the message that `Game.notice` asks for. Its `pings` are mentioned under it."""
    notice_invites: bool = False
    """Whether the notice asks people to play, and so spares those who take no challenges."""
    closed_lobby: View | None = None
    """Draws what takes the lobby's place once the game has begun."""
    panel: Callable[[Language, Match[Any], int], Reply] | None = None
    """Draws one player's private panel, for a game that has `Runtime.panels` keep it current."""
    counts_for: CountsFor = field(default_factory=CountsFor)
    compares_words: bool = False
    """Whether the places rank the seats' words, so that the winner counts on the word board."""
    enter_button: str = "enter"
    """The action of the game's Enter word button."""
    channel_rack: Callable[[Any], Rack] | None = None
    """Returns a game's public rack. A word from it that anybody types goes to `enter_button`."""
    export: Callable[[Sequence[Row[Any]]], Export] | None = None
    """Turns a person's seats into sections of their export, in place of "<name>_games"."""
    on_void: Callable[[Connection, Amend, Match[Any]], None] | None = None
    """Corrects other matches that depend on the result of one that is about to be voided."""
    own_tables: OwnTables | None = None
