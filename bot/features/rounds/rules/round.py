"""What every kind of round shares. Each move returns the next round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import ClassVar, Self

from bot.features.rounds.rules import mistakes
from bot.matches.game import Move, State, Stored
from bot.matches.seat import Excused, Seat, Turn
from bot.messaging.people import Person
from scoring import Lexicon, Rack

MINUTES = 3
CLOCK = timedelta(minutes=MINUTES)
HOSTS_MINUTE = timedelta(minutes=1)
"""How long, once everyone seated is done, only the host may reveal."""


class Act(StrEnum):
    """The kinds of move. The values are stored."""

    SIT = "sit"
    PLAY = "play"
    DECLINE = "decline"
    WITHDRAW = "withdraw"
    REVEAL = "reveal"
    REVEAL_AS_MANAGER = "reveal as manager"


@dataclass(frozen=True)
class Round:
    rack: Rack
    seats: tuple[Seat, ...]
    closes_at: datetime
    state: State = State.OPEN
    capacity: int = 2
    private: bool = False
    """Whether only its one player is to see it."""

    name: ClassVar[str]
    seating: ClassVar[timedelta] = timedelta(days=1)
    against_bots: ClassVar[bool] = False

    @classmethod
    def offered(cls, rack: Rack, people: Sequence[Person], now: datetime) -> Self:
        """Return a new round with seats reserved for these people, the host first."""
        return cls(rack, tuple(Seat(each.id, each.name) for each in people), now + cls.seating)

    @classmethod
    def restore(cls, stored: Stored, lexicon: Lexicon) -> Self:
        details = stored.details
        rack = lexicon.rack(details["rack"], details.get("twist"), details.get("key"))
        round = cls(rack, stored.seats, stored.closes_at, stored.state)
        return replace(
            round, capacity=details.get("seats", round.capacity), private="private" in details
        )

    def stored(self) -> Stored:
        rack = self.rack
        details = {
            "rack": rack.tiles,
            "twist": rack.twist,
            "key": rack.key,
            "seats": self.capacity != type(self).capacity and self.capacity,
            "private": self.private,
        }
        given = {name: detail for name, detail in details.items() if detail}
        return Stored(self.seats, self.closes_at, self.state, given)

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def host(self) -> Seat:
        return self.seats[0]

    @property
    def contestants(self) -> list[Seat]:
        """The seats that count: those whose players have seen the rack."""
        return [seat for seat in self.seats if seat.begun]

    @property
    def needs_offer(self) -> bool:
        return bool(self.contestants) and self._awaits_play

    @property
    def is_shared(self) -> bool:
        """Whether it belongs to its players now, so that a host who has not begun cannot end it."""
        return self.capacity > 2 and bool(self.contestants)

    @property
    def anyone_may_reveal_at(self) -> datetime:
        done = [seat.done_at for seat in self.seats if seat.done_at]
        return max(done, default=self.closes_at) + HOSTS_MINUTE

    def has_room(self, now: datetime) -> bool:
        return len(self.seats) < self.capacity and now < self.closes_at

    def is_like(self, other: "Round") -> bool:
        """Return whether both were asked for in the same way."""
        return self._terms == other._terms

    def find(self, player_id: int | None) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def apply(self, move: Move) -> Self:
        match Act(move.kind):
            case Act.SIT:
                return self.take_seat(move.player, move.at)
            case Act.PLAY:
                return self.play(move.player.id, move.text, move.at)
            case Act.DECLINE:
                return self.decline(move.player.id)
            case Act.WITHDRAW:
                return self.withdraw(move.player.id)
            case Act.REVEAL | Act.REVEAL_AS_MANAGER as act:
                return self.reveal(move.player.id, move.at, act is Act.REVEAL_AS_MANAGER)

    def next_change(self, now: datetime) -> datetime:
        clocks = [time for seat in self.seats if (time := seat.runs_out_at)]
        return min(clocks if clocks and now >= self.closes_at else [*clocks, self.closes_at])

    def at(self, now: datetime, excused: Excused) -> Self:
        if not self.is_open:
            return self
        seats = []
        for before in self.seats:
            seat = before.at(now, excused)
            if seat.turn is Turn.PAUSED and now >= self.closes_at:
                had_a_chance = before.turn is Turn.PAUSED and not excused(
                    seat.player_id, self.closes_at
                )
                seat = replace(seat, turn=Turn.OUT, spoiled=seat.spoiled or not had_a_chance)
            seats.append(seat)
        return replace(self, seats=tuple(seats))._ended_if_done(now)

    def places(self) -> Mapping[int, int]:
        hands = {at: hand for at, seat in enumerate(self.seats) if (hand := seat.hand)}
        wordless = {at: len(hands) + 1 for at, seat in enumerate(self.seats) if seat.begun}
        place_of = {hand: place for place, hand in self.rack.rank(*hands.values())}
        return wordless | {at: place_of[hand] for at, hand in hands.items()}

    def take_seat(self, person: Person, now: datetime) -> Self:
        """Return the round with this person's clock running. Asking again changes nothing."""
        seat = self.find(person.id)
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

    def seat_to_play(self, player_id: int, now: datetime) -> Seat:
        """Return this player's seat, or raise the reason that they may not play a word."""
        seat = self.find(player_id)
        if seat is None or not seat.begun:
            raise mistakes.NotSeated if self.is_open else mistakes.RoundOver
        if seat.word is not None:
            raise mistakes.AlreadyPlayed(seat.word)
        if seat.turn is Turn.FORFEITED:
            raise mistakes.Forfeited
        if seat.is_late(now):
            raise mistakes.OutOfTime(MINUTES)
        self._require_open()
        return seat

    def play(self, player_id: int, text: str, now: datetime) -> Self:
        """Return the round with this player's word locked in."""
        seat = self.seat_to_play(player_id, now)
        return self._with(seat, seat.played(self.rack.accept(text), now))._ended_if_done(now)

    def rack_lost(self, player_id: int, asked_at: datetime) -> Self:
        """Return the round without the clock that this press started: its rack never arrived."""
        seat = self.find(player_id)
        if (
            self.is_open
            and seat
            and seat.turn is Turn.THINKING
            and seat.deadline == asked_at + CLOCK
        ):
            return self._with(seat, seat.unstarted())
        return self

    def decline(self, player_id: int) -> Self:
        seat = self.find(player_id)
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
        is_host, seat = player_id == self.host.player_id, self.find(player_id)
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

    def forfeit(self, player_id: int, now: datetime, forgotten: bool = False) -> Self:
        """Return the round without this player: a loss for them, if it had begun for two."""
        seat = self.find(player_id)
        if seat is None or not self.is_open:
            return self
        if seat.begun and len(self.contestants) > 1:
            return self._forfeited(seat, now)._ended_if_done(now)
        return replace(self, state=State.WITHDRAWN if seat is self.host else State.DECLINED)

    def cancelled(self) -> Self:
        return replace(self, state=State.CANCELLED)

    def unseen(self, now: datetime) -> Self:
        """Return the round with its seating closed, since nobody can press Play any more."""
        if not self._awaits_play:
            return self
        seats = tuple(
            replace(seat, spoiled=True) if seat.turn is Turn.PAUSED else seat for seat in self.seats
        )
        return replace(self, seats=seats)._closed(now)

    @property
    def _terms(self) -> tuple[object, ...]:
        return self.name, self.rack.twist, self.rack.language, self.capacity, self.private

    @property
    def _awaits_play(self) -> bool:
        paused = any(seat.turn is Turn.PAUSED for seat in self.seats)
        return paused or len(self.contestants) < self.capacity

    def _backed_out(self, seat: Seat, state: State) -> Self:
        if self.state is state:
            return self
        self._require_open()
        if seat.begun:
            raise mistakes.SeenTheRack
        return replace(self, state=state)

    def _require_open(self) -> None:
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
