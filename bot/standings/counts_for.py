"""What a game may declare that its results count for: a rated board, or a record only."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Table

from bot.messaging.people import Person
from bot.play.game import Game
from bot.play.game_type import CountsFor, Recording
from bot.play.match import Friendly, Match
from bot.servers import store as servers
from bot.servers.server import Server
from bot.standings import daily_limit, head_to_head, rating_store, season_points, voiding
from bot.standings.season_points import Award
from bot.standings.tables import players


@dataclass(frozen=True)
class RecordOnly(CountsFor):
    """The places go into the players' records, and may earn season points. No rating moves."""

    awards: Callable[[Match[Any], Server, datetime], Sequence[Award]] = lambda *_: ()

    def record(self, recording: Recording, match: Match[Any], server: Server | None) -> Match[Any]:
        if (friendly := _why_no_boards(recording, server)) or server is None:
            return replace(match, friendly=friendly)
        earned = self.awards(match, server, recording.now)
        season_points.award(recording.connection, server, match.id, earned, recording.now)
        name = match.game.name
        results = {at: each._replace(rated_on=name) for at, each in match.results.items()}
        return replace(match, results=results)

    def take_back(self, connection: Connection, match: Match[Any], server: Server) -> None:
        player_ids = [seat.player_id for seat, _ in match.placed if seat.player_id]
        season_points.revoke(connection, server, match.id, player_ids)


@dataclass(frozen=True)
class Rated(CountsFor):
    """The places move ratings on a board, and earn season points.

    Games on the rounds' board also count for the week, and for head-to-head records.
    """

    board: Table = players

    def board_name(self, game: Game) -> str | None:
        return None if self.board is players else game.name

    def foresee(self, recording: Recording, match: Match[Any], before: Game | None) -> Match[Any]:
        game, lineup = match.game, daily_limit.lineup_of(match.game)
        if before and game.against_bots == before.against_bots:
            same_players = lineup == daily_limit.lineup_of(before)
            if same_players or match.friendly not in (None, Friendly.DAILY_LIMIT):
                return match
        connection, server_id = recording.connection, match.place.server_id
        server = servers.get(connection, server_id) if server_id else None
        if before is None and len(game.seats) == 2 and self.board is players:
            pair = (seat.player_id for seat in game.seats)
            match = replace(match, score=head_to_head.between(connection, server, *pair))
        friendly = self._why_friendly(recording, match, lineup, server)
        return replace(match, friendly=friendly)

    def record(self, recording: Recording, match: Match[Any], server: Server | None) -> Match[Any]:
        connection, now, _, keyed_hash = recording
        if len(match.results) < 2:
            return replace(match, friendly=Friendly.NOT_A_CONTEST)
        if self.board is players:
            match = head_to_head.add(connection, match, server)
        if match.friendly not in (None, Friendly.DAILY_LIMIT):  # The day may have turned since.
            return match
        lineup = {seat.player_id for seat, _ in match.placed}
        friendly = self._why_friendly(recording, match, lineup, server)
        match = replace(match, friendly=friendly)
        if friendly or server is None:
            return match
        earned = season_points.for_match(places_of_people(match), server, keyed_hash, now)
        season_points.award(connection, server, match.id, earned, now)
        name = self.board_name(match.game)
        return rating_store.rate_match(connection, self.board, name, match, server, now)

    def take_back(self, connection: Connection, match: Match[Any], server: Server) -> None:
        voiding.take_back(connection, self.board, server, match)

    def _why_friendly(
        self,
        recording: Recording,
        match: Match[Any],
        lineup: set[int | None],
        server: Server | None,
    ) -> Friendly | None:
        if match.game.against_bots:
            return Friendly.AGAINST_BOTS
        if (friendly := _why_no_boards(recording, server)) or server is None:
            return friendly
        if any(seat.spoiled for seat in match.game.seats):
            return Friendly.OUTAGE
        board = self.board_name(match.game)
        at_the_limit = len(lineup) > 1 and daily_limit.is_reached(
            recording, match.id, lineup, board, server
        )
        return Friendly.DAILY_LIMIT if at_the_limit else None


def places_of_people(match: Match[Any]) -> dict[Person, int]:
    return {Person(s.player_id, s.name): each.place for s, each in match.placed if s.player_id}


def _why_no_boards(recording: Recording, server: Server | None) -> Friendly | None:
    if not recording.boards_allowed or (server and not server.boards):
        return Friendly.BOARDS_OFF
    return None if server else Friendly.NO_SERVER
