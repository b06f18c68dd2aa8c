"""Every game, as a server's moderators list, void and cancel it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Row, select

from bot.database.dialects import lock
from bot.messaging.people import Person
from bot.play.changes import Changes
from bot.play.game import State
from bot.play.lobby import LobbyGame
from bot.play.match import Friendly, Result
from bot.play.rack_scores import Sample
from bot.play.seat import Turn
from bot.play.store import FORGOTTEN, IS_OPEN, RESET
from bot.play.tables import matches, seats
from bot.servers.server import Server

NAMED = 10
"""How many of a game's players are named."""
LOOKED_THROUGH = 5_000
"""A server's counted games are sought among this many of its latest."""


class Finish(NamedTuple):
    """How one player did in a game that has a result."""

    place: int
    words: tuple[str, ...]


class Played(NamedTuple):
    """A game, open or finished, as a moderator is shown it."""

    id: int
    title: str
    """What kind of game it is, as a message to translate."""
    at: datetime | None
    """When the game ended."""
    channel_id: int
    players: tuple[Person, ...]
    """The first few players, best first once the game has ended."""
    size: int
    """How many played."""
    counts: bool
    """Whether the game has a result that stands, and can be voided."""
    finishes: tuple[Finish, ...]
    """One for each of `players`, or none if the game has no result."""
    language: str


class ReviewSamples(NamedTuple):
    """One source of words for a moderator's review of a player."""

    title: str
    latest: Callable[[Connection, Server, int, bool, int], list[Sample]]
    """Called with a player's id, whether to give their words or everybody else's, and a limit."""


def latest_counted(
    connection: Connection, server: Server, player_id: int | None, most: int
) -> list[int]:
    """Return the ids of the latest games that count in a server, of one player or of anybody."""
    if player_id:
        theirs = select(seats.c.match_id).filter_by(
            player_id=player_id, rated_in=server.board_set_id
        )
        return list(connection.scalars(theirs.order_by(seats.c.rated_at.desc()).limit(most)))
    here = select(*matches.c["id", "state", "friendly"]).filter_by(server_id=server.id)
    c = here.order_by(matches.c.id.desc()).limit(LOOKED_THROUGH).subquery().c
    counted = select(c.id).where(c.state == State.REVEALED.value, c.friendly.is_(None))
    return list(connection.scalars(counted.order_by(c.id.desc()).limit(most)))


def open_in_server(connection: Connection, server_id: int) -> list[int]:
    # Filtered here, or SQLite would read all of the server's finished matches.
    every = connection.execute(select(*matches.c["id", "server_id"]).where(IS_OPEN))
    return [row.id for row in every if row.server_id == server_id]


@dataclass(frozen=True)
class ModeratedGames:
    """Whatever id is passed, no method reaches a game in another server."""

    changes: Changes

    def counted(
        self, connection: Connection, server: Server, player_id: int | None, most: int
    ) -> list[Played]:
        """Return the latest games whose results stand, newest first."""
        ids = latest_counted(connection, server, player_id, most)
        games = self._summaries(connection, server, ids)
        return sorted(games, key=lambda game: (game.at, game.id), reverse=True)

    def under_way(
        self, connection: Connection, server: Server, player_id: int | None
    ) -> list[Played]:
        ids = open_in_server(connection, server.id)
        if player_id:
            theirs = select(matches.c.id).join(seats, self._is_player).where(matches.c.id.in_(ids))
            ids = list(connection.scalars(theirs.where(seats.c.player_id == player_id)))
        return self._summaries(connection, server, ids)[::-1]

    def find(self, connection: Connection, server: Server, game_id: int) -> Played | None:
        return next(iter(self._summaries(connection, server, [game_id])), None)

    def void(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        """Take back all that a result gave, and return whether the result still stood."""
        lock(connection, game_id)
        if not ((game := self.find(connection, server, game_id)) and game.counts):
            return False
        store = self.changes.store
        match = store.get(connection, game_id)
        game_type = store.type_of(match)
        if game_type.on_void:
            game_type.on_void(connection, partial(self.changes.amend, connection, now=now), match)
        lock(connection, server.id)
        game_type.counts_for.take_back(connection, match, server)
        unrated = {position: Result(each.place) for position, each in match.results.items()}
        store.save(
            connection, replace(match, friendly=Friendly.VOIDED, results=unrated), match, now
        )
        return True

    def cancel(self, connection: Connection, server: Server, game_id: int, now: datetime) -> bool:
        """End a game with no result, and return whether the game was still open."""
        lock(connection, game_id)
        if (game := self.find(connection, server, game_id)) is None or game.at:
            return False
        self.changes.amend(connection, game_id, lambda game: game.ended(State.CANCELLED), now)
        return True

    def expel(self, connection: Connection, server: Server, player_id: int, now: datetime) -> None:
        """Take a barred player out of the server's open games."""
        playing = [game.id for game in self.under_way(connection, server, player_id)]
        self.changes.forfeit(connection, playing, player_id, now, forgotten=False)

    @property
    def _is_player(self) -> ColumnElement[bool]:
        """Joins a match to its seats, except those that were given up in a game with a lobby."""
        has_lobby = self.changes.store.is_game(lambda each: issubclass(each.rules, LobbyGame))
        is_gone = seats.c.turn.in_([Turn.RESERVED.value, Turn.FORFEITED.value])
        return (seats.c.match_id == matches.c.id) & ~(has_lobby & is_gone)

    def _summaries(
        self, connection: Connection, server: Server, match_ids: Collection[int]
    ) -> list[Played]:
        by_match = defaultdict(list)
        query = (
            select(*matches.c["id", "game", "server_id", "channel_id", "state", "friendly"])
            .add_columns(*matches.c["ended_at", "language"], FORGOTTEN.label("forgotten"))
            .add_columns(*seats.c["position", "player_id", "name", "place", "word", "seat_details"])
            .outerjoin_from(matches, seats, self._is_player)
            .where(matches.c.id.in_(match_ids), ~RESET)
            .order_by(matches.c.id, seats.c.place, seats.c.position)
        )
        for row in connection.execute(query):
            if row.server_id == server.id:
                by_match[row.id].append(row)
        return list(map(self._summary_of, by_match.values()))

    def _summary_of(self, rows: Sequence[Row[Any]]) -> Played:
        first = rows[0]
        seated = [row for row in rows if row.place] or [r for r in rows if r.position is not None]
        players = tuple(
            Person(0, "") if row.forgotten else Person(row.player_id or 0, row.name)
            for row in seated[:NAMED]
        )
        title = self.changes.store.game_types[first.game].title
        counts = first.state == State.REVEALED and first.friendly is None
        finishes = tuple(
            Finish(row.place, self._words_of(row)) for row in seated[:NAMED] if row.place
        )
        return Played(
            first.id,
            title,
            first.ended_at,
            first.channel_id,
            players,
            len(seated),
            counts,
            finishes,
            first.language,
        )

    def _words_of(self, row: Row[Any]) -> tuple[str, ...]:
        if row.forgotten:
            return ()
        details = self.changes.store.seat_details(row.game, row.seat_details)
        seat_type = self.changes.store.game_types[row.game].rules.seat_type
        return seat_type(row.player_id, row.name, word=row.word, **details).words_played
