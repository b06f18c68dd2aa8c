"""What every kind of round shares. Each move returns the next round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import ClassVar, Self

from bot.features.rounds.rules import mistakes
from bot.messaging.people import Person
from bot.play.achievements import Achieved, PlayedWord
from bot.play.game import Game, State
from bot.play.mistakes import AlreadyPlayed
from bot.play.moves import Move, Word
from bot.play.rack_scores import RackScores
from bot.play.seat import Excused, Seat, Turn
from scoring import Rack

MINUTES = 3
CLOCK = timedelta(minutes=MINUTES)
HOSTS_MINUTE = timedelta(minutes=1)
"""How long, once everyone seated is done, only the host may reveal."""


class Sit(Move):
    """Take a seat and see the rack, which starts the player's clock."""


class Decline(Move):
    pass


class Withdraw(Move):
    pass


@dataclass(frozen=True)
class Reveal(Move):
    by_manager: bool = False


@dataclass(frozen=True, kw_only=True)
class Round(Game):
    """One rack, with a clock and one word for each player. Seating closes at `closes_at`."""

    rack: Rack
    capacity: int = 2
    private: bool = False
    """Whether the round has no public message, so that only its one player sees it."""

    seating: ClassVar[timedelta] = timedelta(days=1)

    @classmethod
    def offered(cls, rack: Rack, people: Sequence[Person], now: datetime) -> Self:
        """Return a new round with seats reserved for these people, the host first."""
        seats = tuple(Seat(each.id, each.name) for each in people)
        return cls(rack=rack, seats=seats, closes_at=now + cls.seating)

    @property
    def host(self) -> Seat:
        return self.seats[0]

    @property
    def contestants(self) -> list[Seat]:
        """The seats that count: those whose players have seen the rack."""
        return [seat for seat in self.seats if seat.begun]

    @property
    def is_shared(self) -> bool:
        """Whether others have sat at a table, so that its host can no longer withdraw it."""
        return self.capacity > 2 and bool(self.contestants)

    @property
    def anyone_may_reveal_at(self) -> datetime:
        done = [seat.done_at for seat in self.seats if seat.done_at]
        return max(done, default=self.closes_at) + HOSTS_MINUTE

    @property
    def wild(self) -> str | None:
        return self.rack.wild

    def has_room(self, now: datetime) -> bool:
        return len(self.seats) < self.capacity and now < self.closes_at

    def is_like(self, other: "Round") -> bool:
        """Return whether both rounds were asked for with the same options."""
        return self._terms == other._terms

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        match move:
            case Sit():
                return self.take_seat(player, now)
            case Word(text):
                return self.play(player.id, text, now)
            case Decline():
                return self.decline(player.id)
            case Withdraw():
                return self.withdraw(player.id)
            case Reveal(by_manager):
                return self.reveal(player.id, now, by_manager)
        return super().apply(move, player, now)

    def next_change(self, now: datetime) -> datetime:
        clocks = [time for seat in self.seats if (time := seat.runs_out_at)]
        return min(clocks if clocks and now >= self.closes_at else [*clocks, self.closes_at])

    def at(self, now: datetime, excused: Excused) -> Self:
        seats = [seat.at(now, CLOCK, excused) for seat in self.seats]
        if now >= self.closes_at:
            seats = [_never_came_back(seat) if seat.turn is Turn.PAUSED else seat for seat in seats]
        return replace(self, seats=tuple(seats))._ended_if_done(now)

    def places(self) -> Mapping[int, int]:
        hands = {at: hand for at, seat in enumerate(self.seats) if (hand := self.hand_of(seat))}
        wordless = {at: len(hands) + 1 for at, seat in enumerate(self.seats) if seat.begun}
        place_of = {hand: place for place, hand in self.rack.rank(*hands.values())}
        return wordless | {at: place_of[hand] for at, hand in hands.items()}

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        """Words count as the round ends, with or without a result."""
        people = self.seats[:1] if self.against_bots else self.seats
        words = {at: seat.word for at, seat in enumerate(people) if seat.word}
        if self.is_open or not before.is_open or not words:
            return {}
        scores = RackScores.of(self.rack)
        played = {at: PlayedWord.of(scores, word) for at, word in words.items()}
        return {
            at: Achieved([word], missed=self.rack if word.accuracy < 100 else None)
            for at, word in played.items()
        }

    def take_seat(self, person: Person, now: datetime) -> Self:
        """Return the round with this person's clock running. Asking again changes nothing."""
        seat = self.seat_of(person.id)
        if not self.is_open or (seat and seat.turn not in (Turn.RESERVED, Turn.PAUSED)):
            return self
        if seat is None and len(self.seats) == self.capacity:
            raise mistakes.SeatsTaken
        if now >= self.closes_at:
            raise mistakes.SeatingClosed
        if seat is None:
            return replace(
                self, seats=(*self.seats, Seat(person.id, person.name).started(now + CLOCK))
            )
        return self._with(seat, replace(seat, name=person.name).started(now + CLOCK))

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        seat = self.seat_of(player_id)
        if seat is None or not seat.begun:
            raise mistakes.NotSeated if self.is_open else mistakes.RoundOver
        if seat.word is not None:
            raise AlreadyPlayed(seat.word)
        if seat.turn is Turn.FORFEITED:
            raise mistakes.Forfeited
        if seat.is_late(now):
            raise mistakes.OutOfTime(MINUTES)
        self.require_open()
        return self.rack

    def play(self, player_id: int, text: str, now: datetime) -> Self:
        """Return the round with this player's word locked in."""
        hand, seat = self.rack_to_play(player_id, now).accept(text), self.seat_of(player_id)
        assert seat
        return self._with(seat, seat.played(hand, now))._ended_if_done(now)

    def rack_lost(self, player_id: int, asked_at: datetime) -> Self:
        """Return the round without the clock that this press started: its rack never arrived."""
        seat = self.seat_of(player_id)
        if (
            self.is_open
            and seat
            and seat.turn is Turn.THINKING
            and seat.deadline == asked_at + CLOCK
        ):
            return self._with(seat, seat.unstarted())
        return self

    def decline(self, player_id: int) -> Self:
        seat = self.seat_of(player_id)
        if seat is None or seat is self.host:
            raise mistakes.NotTheChallenged
        return self._backed_out(seat, State.DECLINED)

    def withdraw(self, player_id: int) -> Self:
        if player_id != self.host.player_id:
            raise mistakes.NotTheHost
        if self.is_open and self.is_shared and not self.host.begun:
            raise mistakes.OthersHaveSat
        return self._backed_out(self.host, State.WITHDRAWN)

    def reveal(self, player_id: int, now: datetime, manages: bool = False) -> Self:
        """Return the round ended without waiting for more players."""
        is_host, seat = player_id == self.host.player_id, self.seat_of(player_id)
        if not (seat or manages):
            raise mistakes.MayNotReveal
        if not self.is_open:
            return self
        if sum(seat.turn is Turn.PLAYED for seat in self.seats) < 2:
            raise mistakes.TooFewWords
        if not all(seat.done for seat in self.contestants):
            raise mistakes.ClocksRunning
        if not is_host and now < self.anyone_may_reveal_at:
            raise mistakes.TooSoonToReveal(self.anyone_may_reveal_at)
        return self._ended()

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        """Return the round without this player: a loss for them, if two had seen the rack."""
        seat = self.seat_of(player_id)
        assert seat
        if seat.begun and len(self.contestants) > 1:
            return self._forfeited(seat, now)._ended_if_done(now)
        return replace(self, state=State.WITHDRAWN if seat is self.host else State.DECLINED)

    def needs_repost(self, deletions: int) -> bool:
        """Once somebody has seen the rack, deleting the offer once does not end the round."""
        return deletions == 1 and self._has_been_seen and self._awaits_play

    def without_message(self, now: datetime) -> Self:
        """Return the round with its seating closed, since nobody can press Play any more."""
        return self._closed(now) if self._awaits_play else self

    @property
    def _terms(self) -> tuple[object, ...]:
        return self.name, self.rack.twist, self.rack.language, self.capacity, self.private

    @property
    def _has_been_seen(self) -> bool:
        return self.host.begun if self.against_bots else bool(self.contestants)

    @property
    def _awaits_play(self) -> bool:
        paused = any(seat.turn is Turn.PAUSED for seat in self.seats)
        return paused or len(self.contestants) < self.capacity

    def _backed_out(self, seat: Seat, state: State) -> Self:
        if self.state is state:
            return self
        self.require_open()
        if seat.begun:
            raise mistakes.SeenTheRack
        return replace(self, state=state)

    def require_open(self) -> None:
        if not self.is_open:
            raise mistakes.RoundOver

    def _with(self, old: Seat, new: Seat) -> Self:
        return replace(self, seats=tuple(new if seat is old else seat for seat in self.seats))

    def _forfeited(self, seat: Seat, now: datetime) -> Self:
        if seat.turn is Turn.OUT:
            return self
        return self._with(seat, replace(seat, turn=Turn.FORFEITED, word=None, deadline=now))

    def _closed(self, now: datetime) -> Self:
        return replace(self, closes_at=min(now, self.closes_at))._ended_if_done(now)

    def _ended_if_done(self, now: datetime) -> Self:
        seated = now >= self.closes_at or len(self.contestants) == self.capacity
        return self._ended() if seated and all(seat.done for seat in self.contestants) else self

    def _ended(self) -> Self:
        contested = len(self.contestants) > 1 and any(seat.word for seat in self.seats)
        return replace(self, state=State.REVEALED if contested else State.VOID)


def _never_came_back(seat: Seat) -> Seat:
    """Our outage stopped this player's clock, so nobody gains a rated result from their absence."""
    return replace(seat, turn=Turn.OUT, spoiled=True)
