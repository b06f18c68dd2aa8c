"""What moderators read and change, across every feature's games and boards."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from statistics import median
from typing import NamedTuple

from sqlalchemy import Connection

from bot.database.dialects import lock
from bot.database.personal_data import DataOwner
from bot.features.moderation import mistakes
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.moderation import ModeratedGames, Played, ReviewSamples
from bot.play.rack_scores import Sample
from bot.servers import bars, mod_log
from bot.servers import store as servers
from bot.servers.access import require_server
from bot.servers.mod_log import Entry, ModAction
from bot.servers.server import Server
from bot.standings import season_points

REVIEWED = 50
"""How many of a player's latest games, and words of each kind, a review counts."""
USUAL = 200
"""How many of everybody else's games and words a review compares them with."""
REGULAR = 5
"""A player needs this many duels for their most-met opponent to be worth comparing."""


class Review(NamedTuple):
    player: Person
    games: list[Played]
    words: list[tuple[str, list[Sample], list[Sample]]]
    """For each source of words: its title, the player's words, and everybody else's."""
    opponents: list[tuple[Person, int]]
    """The player's opponents in duels, each with a count of games, most frequent first."""
    usual_share: float | None
    """The share of duels that other players have against their most frequent opponent."""


@dataclass(frozen=True)
class Moderation:
    """Each method is one transaction, in the server of the moderator's request."""

    games: ModeratedGames
    review_samples: Sequence[ReviewSamples]
    data_owners: Sequence[DataOwner]
    keyed_hash: KeyedHash

    def review(self, connection: Connection, request: Request, player_id: int) -> Review:
        server = _server_of(connection, request)
        games = self.games.counted(connection, server, player_id, REVIEWED)
        words = [
            (each.title, theirs, each.latest(connection, server, player_id, False, USUAL))
            for each in self.review_samples
            if (theirs := each.latest(connection, server, player_id, True, REVIEWED))
        ]
        others = _opponents(self.games.counted(connection, server, None, USUAL))
        shares = [
            max(met.values()) / met.total()
            for id, met in others.items()
            if id != player_id and met.total() >= REGULAR
        ]
        names = {each.id: each for game in reversed(games) for each in game.players}
        return Review(
            names.get(player_id, Person(player_id, "")),
            games,
            words,
            [(names[id], count) for id, count in _opponents(games)[player_id].most_common()],
            median(shares) if shares else None,
        )

    def log_review(self, connection: Connection, request: Request, player: Person) -> None:
        """Log a review, unless it only repeats the latest entry within the hour."""
        this = ModAction.REVIEW, request.author.id, player.id
        for action, done_at, moderator, whom, _ in mod_log.latest(
            connection, require_server(request), 0, 1
        ):
            last = action, moderator and moderator.id, whom and whom.id
            if last == this and request.sent_at - done_at < timedelta(hours=1):
                return
        mod_log.note(connection, request, ModAction.REVIEW, player)

    def voidable(
        self, connection: Connection, request: Request, player_id: int | None, most: int
    ) -> list[Played]:
        server = _server_of(connection, request)
        games = self.games.counted(connection, server, player_id, most)
        return [each for each in games if _is_recent(each, server, request.sent_at)]

    def under_way(
        self, connection: Connection, request: Request, player_id: int | None
    ) -> list[Played]:
        return self.games.under_way(connection, _server_of(connection, request), player_id)

    def find(self, connection: Connection, request: Request, game_id: int) -> Played | None:
        return self.games.find(connection, _server_of(connection, request), game_id)

    def to_void(self, connection: Connection, request: Request, game_id: int) -> Played:
        game = self.find(connection, request, game_id)
        if game is None or not game.counts:
            raise mistakes.NothingToVoid
        if not _is_recent(game, _server_of(connection, request), request.sent_at):
            raise mistakes.SeasonClosed
        return game

    def to_cancel(self, connection: Connection, request: Request, game_id: int) -> Played:
        game = self.find(connection, request, game_id)
        if game is None or game.at:
            raise mistakes.NothingToCancel
        return game

    def named(self, connection: Connection, request: Request, player_id: int) -> Person:
        """Return somebody with the name that they last played under here, if any."""
        games = self.games.counted(connection, _server_of(connection, request), player_id, 1)
        seen = (each for game in games for each in game.players if each.id == player_id)
        return next(seen, Person(player_id, ""))

    def is_barred(self, connection: Connection, request: Request, player_id: int) -> bool:
        return bars.has(connection, self.keyed_hash, require_server(request), player_id)

    def barred(self, connection: Connection, request: Request) -> list[int | None]:
        return bars.listed(connection, require_server(request))

    def log(
        self, connection: Connection, request: Request, skipped: int, most: int
    ) -> list[tuple[Entry, Played | None]]:
        return [
            (entry, self.find(connection, request, entry.game_id) if entry.game_id else None)
            for entry in mod_log.latest(connection, require_server(request), skipped, most)
        ]

    def bar(self, connection: Connection, request: Request, player_id: int) -> bool:
        def bar(server: Server) -> bool:
            lock(connection, player_id)
            self.games.expel(connection, server, player_id, request.sent_at)
            return bars.add(connection, self.keyed_hash, server.id, player_id)

        return self._done(connection, request, ModAction.BAR, bar, player_id)

    def unbar(self, connection: Connection, request: Request, player_id: int) -> bool:
        def unbar(server: Server) -> bool:
            return bars.remove(connection, self.keyed_hash, server.id, player_id)

        return self._done(connection, request, ModAction.UNBAR, unbar, player_id)

    def reset(self, connection: Connection, request: Request, player_id: int) -> bool:
        def reset(server: Server) -> bool:
            lock(connection, player_id)
            lock(connection, server.id)
            for data_owner in self.data_owners:
                data_owner.remove_from_boards(connection, server.board_set_id, player_id)
            return True

        return self._done(connection, request, ModAction.RESET, reset, player_id)

    def void(self, connection: Connection, request: Request, game_id: int) -> bool:
        def void(server: Server) -> bool:
            self.to_void(connection, request, game_id)
            return self.games.void(connection, server, game_id, request.sent_at)

        return self._done(connection, request, ModAction.VOID, void, game_id=game_id)

    def cancel(self, connection: Connection, request: Request, game_id: int) -> bool:
        def cancel(server: Server) -> bool:
            return self.games.cancel(connection, server, game_id, request.sent_at)

        return self._done(connection, request, ModAction.CANCEL, cancel, game_id=game_id)

    def _done(
        self,
        connection: Connection,
        request: Request,
        action: ModAction,
        do: Callable[[Server], bool],
        player_id: int | None = None,
        game_id: int | None = None,
    ) -> bool:
        """Run a moderator's action once and log it. Return whether anything changed."""
        lock(connection, request.id)
        if mod_log.has(connection, request):
            return True
        server = _server_of(connection, request)
        player = self.named(connection, request, player_id) if player_id else None
        if changed := do(server):
            mod_log.note(connection, request, action, player, game_id)
            servers.review_honours(connection, server.id, request.sent_at)
        return changed


def _server_of(connection: Connection, request: Request) -> Server:
    return servers.get(connection, require_server(request))


def _is_recent(game: Played, server: Server, now: datetime) -> bool:
    return game.at is not None and server.month(game.at) >= season_points.oldest_open(server, now)


def _opponents(games: Sequence[Played]) -> dict[int, Counter[int]]:
    met: dict[int, Counter[int]] = defaultdict(Counter)
    for game in games:
        if game.size == sum(bool(each.id) for each in game.players) == 2:
            one, other = game.players
            met[one.id][other.id] += 1
            met[other.id][one.id] += 1
    return met
