"""A round as an immutable value: each move returns the next."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.games import mistakes
from bot.games.people import Person, Place
from bot.games.seat import CLOCK, GRACE, Seat, Turn
from scoring.ranking import places
from scoring.words.rack import Rack

TABLE_SEATS = 10


class Kind(StrEnum):
    DUEL = "duel"
    TABLE = "table"
    SOLO = "solo"


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class State(StrEnum):
    OPEN = "open"
    REVEALED = "revealed"
    VOID = "void"
    DECLINED = "declined"
    WITHDRAWN = "withdrawn"


class Friendly(StrEnum):
    """Why a round is not rated."""

    NO_SERVER = "no server"
    BOARDS_OFF = "boards off"
    DAILY_LIMIT = "daily limit"
    OUTAGE = "outage"
    SOLO = "solo"


class Record(NamedTuple):
    wins: int = 0
    losses: int = 0
    ties: int = 0


@dataclass(frozen=True)
class Round:
    id: int
    kind: Kind
    server_id: int | None
    channel_id: int
    can_post: bool
    """Whether the bot can announce the result, or must wait for somebody to press a button."""
    rack: Rack
    seats: tuple[Seat, ...]
    """The host's is first."""
    closes_at: datetime
    state: State = State.OPEN
    ended_at: datetime | None = None
    friendly: Friendly | None = None
    score: Record = Record()
    """Between two players, the host's running record against the other."""
    level: Level | None = None
    offer_id: int | None = None
    announced: bool = False

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def place(self) -> Place:
        return Place(self.channel_id, self.server_id, can_post=self.can_post)

    @property
    def host(self) -> Seat:
        return self.seats[0]

    @property
    def capacity(self) -> int:
        return TABLE_SEATS if self.kind is Kind.TABLE else 2

    @property
    def contestants(self) -> list[Seat]:
        """The seats that count: those whose players have seen the rack."""
        return [seat for seat in self.seats if seat.saw_rack]

    def next_event(self, now: datetime) -> datetime:
        """Return when time alone will next change an open round."""
        clocks = [s.deadline + GRACE for s in self.seats if s.turn is Turn.THINKING and s.deadline]
        return min(clocks if clocks and now >= self.closes_at else [*clocks, self.closes_at])

    def find(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats if seat.player_id == player_id), None)

    def at(self, now: datetime, forgiven_until: datetime) -> "Round":
        """Return the round as time leaves it, sparing those whose time ran out in an outage."""
        if not self.is_open:
            return self
        seats, friendly = [], self.friendly
        for before in self.seats:
            seat = before.at(now, forgiven_until)
            if seat.turn is Turn.PAUSED and now >= self.closes_at:
                seat = replace(seat, turn=Turn.OUT)
                had_a_chance = before.turn is Turn.PAUSED and self.closes_at >= forgiven_until
                if not had_a_chance:
                    friendly = friendly or Friendly.OUTAGE
            seats.append(seat)
        return replace(self, seats=tuple(seats), friendly=friendly)._ended_if_done(now)

    def take_seat(self, person: Person, move_id: int, now: datetime) -> "Round":
        """Return the round with this person's clock running. Asking again changes nothing."""
        seat = self.find(person.id)
        if not self.is_open or (seat and seat.turn not in (Turn.RESERVED, Turn.PAUSED)):
            return self
        if seat is None and len(self.seats) == self.capacity:
            raise mistakes.SeatsTaken
        if now >= self.closes_at:
            raise mistakes.SeatingClosed
        started = Seat(person.id, person.name, Turn.THINKING, now + CLOCK, move_id=move_id)
        return self._with(seat, started) if seat else replace(self, seats=(*self.seats, started))

    def seat_to_play(self, player_id: int, now: datetime) -> Seat:
        """Return this player's seat, or raise the reason that they may not play a word."""
        seat = self.find(player_id)
        if seat is None or not seat.saw_rack:
            raise mistakes.NotSeated if self.is_open else mistakes.RoundOver
        if seat.word is not None:
            raise mistakes.AlreadyPlayed(seat.word)
        if seat.turn is Turn.OUT or (seat.deadline and now > seat.deadline):
            raise mistakes.OutOfTime
        self._require_open()
        return seat

    def play(self, player_id: int, text: str, move_id: int, now: datetime) -> "Round":
        """Return the round with this player's word locked in."""
        if any(seat.word and seat.move_id == move_id for seat in self.seats):
            return self
        seat = self.seat_to_play(player_id, now)
        word = self.rack.accept(text).word
        played = replace(seat, turn=Turn.PLAYED, word=word, move_id=move_id)
        return self._with(seat, played)._ended_if_done(now)

    def pause(self, move_id: int) -> "Round":
        """Return the round without the clock that this request started: its rack never arrived."""
        for seat in self.seats:
            if seat.turn is Turn.THINKING and seat.move_id == move_id:
                return self._with(seat, seat.paused())
        return self

    def decline(self, player_id: int, now: datetime) -> "Round":
        seat = self.find(player_id)
        if seat is None or seat is self.host:
            raise mistakes.NotTheChallenged
        return self._backed_out(seat, State.DECLINED, now)

    def withdraw(self, player_id: int, now: datetime) -> "Round":
        if player_id != self.host.player_id:
            raise mistakes.NotTheHost
        return self._backed_out(self.host, State.WITHDRAWN, now)

    def reveal(self, player_id: int, now: datetime) -> "Round":
        """Return a table that its host has ended early."""
        if player_id != self.host.player_id:
            raise mistakes.NotTheHost
        if not self.is_open:
            return self
        if sum(seat.turn is Turn.PLAYED for seat in self.seats) < 2:
            raise mistakes.TooFewWords
        if not all(seat.done for seat in self.contestants):
            raise mistakes.ClocksRunning
        return self._ended(now)

    def forfeit(self, player_id: int, now: datetime) -> "Round":
        """Return the round without this player: a loss for them, if it had begun for two."""
        seat = self.find(player_id)
        if seat is None or not self.is_open:
            return self
        rivals = [other for other in self.contestants if other is not seat]
        if seat.saw_rack and (rivals or (self.kind is Kind.TABLE and seat is not self.host)):
            out = self._with(seat, replace(seat, turn=Turn.OUT, word=None))
            if self.kind is Kind.TABLE:  # Or they could sit down again, knowing the rack.
                out = replace(out, closes_at=min(now, self.closes_at))
            return out._ended_if_done(now)
        if self.kind is Kind.TABLE and rivals:
            return self
        state = State.WITHDRAWN if seat is self.host else State.DECLINED
        return replace(self, state=state, ended_at=now)

    def _backed_out(self, seat: Seat, state: State, now: datetime) -> "Round":
        if self.state is state:
            return self
        self._require_open()
        if seat.saw_rack:
            raise mistakes.SeenTheRack
        return replace(self, state=state, ended_at=now)

    def _require_open(self) -> None:
        if not self.is_open:
            raise mistakes.RoundOver

    def _with(self, old: Seat, new: Seat) -> "Round":
        return replace(self, seats=tuple(new if seat is old else seat for seat in self.seats))

    def _ended_if_done(self, now: datetime) -> "Round":
        seated = now >= self.closes_at or len(self.contestants) == self.capacity
        done = seated and all(seat.done for seat in self.contestants)
        return self._ended(now) if done else self

    def _ended(self, now: datetime) -> "Round":
        hands = [hand for seat in self.seats if (hand := seat.hand)]
        if len(self.contestants) < 2 or not hands:
            return replace(self, state=State.VOID, ended_at=now)
        place_of = dict(zip(hands, places(hands), strict=True))
        seats = tuple(
            replace(seat, place=place_of[hand] if (hand := seat.hand) else len(hands) + 1)
            if seat.saw_rack
            else seat
            for seat in self.seats
        )
        return replace(self, seats=seats, state=State.REVEALED, ended_at=now)
