"""The base class of games that gather their players before they begin."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import ClassVar, Self

from bot.messaging.people import Person
from bot.play import mistakes
from bot.play.game import Game, State
from bot.play.moves import Join, Leave, Move, Start
from bot.play.seat import Seat, Turn

MOST_REPOSTS = 3


@dataclass(frozen=True, kw_only=True)
class LobbyGame(Game):
    """A game whose stage 0 is a lobby, which lapses at `closes_at` unless somebody starts it."""

    most_players: ClassVar[int]
    lobby_length: ClassVar[timedelta] = timedelta(minutes=10)
    hosts_wait: ClassVar[timedelta] = timedelta(minutes=1)
    """How long only the host or a manager may start the game."""

    @abstractmethod
    def begun(self, now: datetime) -> Self:
        """Return the game in stage 1."""

    @classmethod
    def seat_for(cls, person: Person, now: datetime) -> Seat:
        return cls.seat_type(person.id, person.name, Turn.THINKING)

    @property
    def has_begun(self) -> bool:
        return self.stage > 0

    @property
    def host(self) -> Seat | None:
        return next(iter(self.people), None)

    @property
    def player_count(self) -> int:
        return len(self.people)

    @property
    def is_full(self) -> bool:
        return self.player_count >= self.most_players

    @property
    def anyone_may_start_at(self) -> datetime | None:
        """When any player may start the game, so that an absent host keeps nobody waiting."""
        return self.closes_at - self.lobby_length + self.hosts_wait

    def is_hosted_by(self, player_id: int) -> bool:
        return self.host is not None and self.host.player_id == player_id

    def is_present(self, player_id: int) -> bool:
        seat = self.seat_of(player_id)
        return seat is not None and seat.present

    def require_lobby(self) -> None:
        self.require_open()
        if self.has_begun:
            raise mistakes.GameBegun(self.name)

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        match move:
            case Join():
                return self.join(player, now)
            case Leave():
                return self.leave(player.id, now)
            case Start(by_manager):
                return self.start(player.id, by_manager, now)
        return super().apply(move, player, now)

    def join(self, person: Person, now: datetime) -> Self:
        self.require_lobby()
        if self.is_present(person.id):
            raise mistakes.AlreadySeated
        return self.seated(person, now)

    def seated(self, person: Person, now: datetime) -> Self:
        """Return the game with a newcomer seated. Somebody who had left gets their old position."""
        if self.is_full:
            raise mistakes.GameFull(self.most_players)
        position, seats = self.position_of(person.id), list(self.seats)
        if position is None:
            seats.append(self.seat_for(person, now))
        else:
            seats[position] = self.seat_for(person, now)
        return replace(self, seats=tuple(seats))

    def leave(self, player_id: int, now: datetime) -> Self:
        self.require_lobby()
        position = self.position_of(player_id)
        if position is None or not self.seats[position].present:
            raise mistakes.NotInGame
        game = self.with_seat(position, turn=Turn.RESERVED)
        return game if game.people else game.ended(State.WITHDRAWN)

    def start(self, player_id: int, by_manager: bool, now: datetime) -> Self:
        """Return the game begun. Pressing Start again changes nothing."""
        if self.has_begun:
            return self
        self.require_open()
        if not (by_manager or self.is_hosted_by(player_id)):
            allowed_at = self.anyone_may_start_at
            if allowed_at is None or not self.is_present(player_id):
                raise mistakes.MayNotStart
            if now < allowed_at:
                raise mistakes.TooSoonToStart(allowed_at)
        if self.player_count < 2:
            raise mistakes.TooFewPlayers
        return self.begun(now)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        if not self.is_present(player_id):
            return self
        return self.ended(State.WITHDRAWN) if self.has_begun else self.leave(player_id, now)

    @property
    def outlasts_its_message(self) -> bool:
        """Whether a deleted lobby stays open. The game's command then brings it back."""
        return len(self.people) > 1

    def needs_repost(self, deletions: int) -> bool:
        """Deleting a message gets nobody out of a game that has begun."""
        return self.has_begun or (self.outlasts_its_message and deletions <= MOST_REPOSTS)

    def without_message(self, now: datetime) -> Self:
        return self if self.outlasts_its_message and not self.has_begun else self.ended(State.VOID)
