"""A tournament's course, from its lobby through its racks to its end."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache, cached_property, partial
from random import Random
from typing import Self, cast

from bot.features.tournaments.rules import mistakes
from bot.features.tournaments.rules.entrant import Entrant, after_rack, placed
from bot.features.tournaments.rules.terms import Terms
from bot.messaging.people import Person
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.play.game import SharedClock, State
from bot.play.lobby import LobbyGame
from bot.play.mistakes import AlreadyPlayed, NotInGame
from bot.play.moves import Move, Word
from bot.play.rack_scores import RackScores
from bot.play.seat import Excused, Turn
from scoring import Lexicon, Rack

PAUSE = timedelta(seconds=15)
CALL_AHEAD = timedelta(minutes=1)
"""How long before a set time the players are called."""
LATE_CALL = timedelta(seconds=15)
"""A call that is later than this puts off the start, so that the players get their whole minute."""
MOST_WORDLESS = 2
"""After this many racks in a row with no word, everybody is taken to have gone."""
BADGE_FIELD = 3
"""Winning among this many players earns a badge."""
MOST_REDEALS = 2
"""How often a rack is dealt again because the bot failed one player. A full outage has no cap."""


class Phase(StrEnum):
    """How far a tournament has come, or how it ended. The values are stored, and exported."""

    LOBBY = "lobby"
    RACK = "rack"
    PAUSE = "pause"
    FINISHED = "finished"
    CUT_SHORT = "cut short"
    """The tournament ended early, with the standings of the racks that were played."""
    LAPSED = "lapsed"
    MISSED = "missed"
    """The bot was down at the set time."""
    CALLED_OFF = "called off"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class End(Move):
    by_manager: bool = False


@dataclass(frozen=True, kw_only=True)
class Tournament(LobbyGame):
    """Each rack that is dealt is a stage. Anybody may join late, drop out and come back."""

    seats: tuple[Entrant, ...]
    lexicon: Lexicon = field(repr=False)
    seed: str = field(repr=False)
    """Every rack comes from the seed, so it is secret."""
    terms: Terms = field(default_factory=Terms)
    timed: bool = False
    """Whether the tournament starts by itself, when its lobby closes."""
    weekly: bool = False
    server_has_weekly: bool = False
    called: bool = False
    """Whether the players have been told that the set time is a minute away."""
    phase: Phase = Phase.LOBBY
    rack: Rack | None = field(default=None, repr=False)
    number: int = 0
    """The latest rack's number."""
    scored: int = 0
    """How many racks have been scored."""
    redeals: int = 0
    """How often the latest rack has been dealt again."""
    wordless: int = 0
    """How many racks in a row have had no word."""
    placed_count: int = 0
    leading_total: int = 0
    """The best total. With `placed_count`, it lets a player's standing be drawn from one seat."""
    ended_by: int | None = None
    """The position of the player who ended the tournament early."""

    name = "tournament"
    seat_type = Entrant
    most_players = 500
    lobby_length = timedelta(minutes=30)
    hosts_wait = timedelta(minutes=5)

    @classmethod
    def seat_for(cls, person: Person, now: datetime) -> Entrant:
        return Entrant(person.id, person.name, Turn.THINKING, joined_at=now)

    @cached_property
    def entrants(self) -> list[Entrant]:
        """Those who are playing, and those who have dropped out with their points."""
        return [each for each in self.seats if each.present or each.turn is Turn.OUT]

    @property
    def player_count(self) -> int:
        return len(self.entrants)

    @property
    def host(self) -> Entrant | None:
        return next((each for each in self.seats if each.hosts), None)

    @property
    def anyone_may_start_at(self) -> datetime | None:
        return None if self.timed else super().anyone_may_start_at

    @property
    def is_half_played(self) -> bool:
        return 2 * (self.scored - self.wordless) >= self.terms.racks

    def entrant(self, player_id: int) -> Entrant | None:
        return next((each for each in self.entrants if each.player_id == player_id), None)

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        match move:
            case Word(text, stage):
                return self.play(player.id, text, stage, now)
            case End(by_manager):
                self.require_ender(player.id, by_manager)
                ended = replace(self, ended_by=self.position_of(player.id))
                return ended.stopped(Phase.CUT_SHORT, counts=self.is_half_played)
        return super().apply(move, player, now)

    def join(self, person: Person, now: datetime) -> Self:
        """Seat a newcomer at any time, or bring back a player who had dropped out."""
        self.require_open()
        entrant, position = self.entrant(person.id), self.position_of(person.id)
        if entrant is None or position is None:
            return self.seated(person, now)
        turn = Turn.PLAYED if entrant.word else Turn.THINKING
        return self.with_seat(position, name=person.name, turn=turn, missed=0)

    def leave(self, player_id: int, now: datetime) -> Self:
        self.require_open()
        position = self.position_of(player_id)
        if position is None or not self.entrant(player_id):
            raise NotInGame
        turn = Turn.OUT if self.has_begun else Turn.RESERVED
        return self.with_seat(position, turn=turn)._with_one_fewer(now)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        """Remove a player with their points, and move those below them up a place."""
        position = self.position_of(player_id)
        assert position is not None
        gone = self.with_seat(position, turn=Turn.FORFEITED, word=None, words=(), last_place=None)
        return gone._with_places(placed(gone.seats, self.terms.clock))._with_one_fewer(now)

    def require_ender(self, player_id: int, by_manager: bool) -> None:
        self.require_open()
        if not (by_manager or self.is_hosted_by(player_id)):
            raise mistakes.MayNotEnd

    @property
    def wild(self) -> str | None:
        return self.rack.wild if self.rack else None

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        seat = cast(Entrant | None, self.seat_of(player_id))
        if seat and (word := seat.word or getattr(seat.scored_in(self.number), "word", None)):
            raise AlreadyPlayed(word)
        if self.phase is not Phase.RACK or self.rack is None or now > self.closes_at:
            raise mistakes.RackClosed
        if seat is None or not (seat.present or seat.turn is Turn.OUT):
            raise NotInGame
        return self.rack

    def play(self, player_id: int, text: str, stage: int, now: datetime) -> Self:
        """Lock in a word. The last word that is waited for closes the rack."""
        if stage != self.stage:
            dealt_again = self.phase is Phase.RACK and stage >= self.stage - self.redeals
            raise mistakes.DealtAgain if dealt_again else mistakes.RackClosed
        word, position = self.rack_to_play(player_id, now).accept(text), self.position_of(player_id)
        assert position is not None
        turn = Turn.PLAYED if self.seats[position].present else Turn.OUT
        played = self.with_seat(position, turn=turn, word=word.spelled, played_at=now)
        return played if played._awaited else played._rack_scored(now)

    def begun(self, now: datetime) -> Self:
        return self._dealt(now)

    def places(self) -> Mapping[int, int]:
        return {at: each.place for at, each in enumerate(self.seats) if each.place}

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        """Words count as their rack is scored."""
        if self.scored == before.scored or self.rack is None:
            return {}
        scores, achieved = RackScores.of(self.rack), {}
        played_word = cache(partial(PlayedWord.of, scores))
        is_won = self.phase is Phase.FINISHED and self.placed_count >= BADGE_FIELD
        for at, seat in enumerate(self.seats):
            words = [played_word(each.word) for each in seat.words if each.number == self.scored]
            badges = [Badge.TOURNAMENT] * (is_won and seat.place == 1)
            missed = self.rack if words and words[0].accuracy < 100 else None
            if words or badges:
                achieved[at] = Achieved(words, badges, missed=missed)
        return achieved

    def stopped(self, phase: Phase, counts: bool = False) -> Self:
        """Return the ended tournament. With fewer than two players placed, it is called off."""
        if phase in (Phase.FINISHED, Phase.CUT_SHORT) and self.placed_count < 2:
            phase, counts = Phase.CALLED_OFF, False
        return replace(self, phase=phase, seed="", state=State.REVEALED if counts else State.VOID)

    def ended(self, state: State) -> Self:
        phase = Phase.CANCELLED if state is State.CANCELLED else Phase.CUT_SHORT
        return replace(self.stopped(phase), state=state)

    @property
    def shared_clock(self) -> SharedClock | None:
        if self.phase is Phase.RACK:
            return SharedClock(self.terms.clock, self._awaited, self.redeals < MOST_REDEALS)
        return SharedClock(PAUSE, ()) if self.phase is Phase.PAUSE else None

    def next_change(self, now: datetime) -> datetime:
        is_to_call = self.phase is Phase.LOBBY and self.timed and not self.called
        return self.closes_at - CALL_AHEAD if is_to_call else super().next_change(now)

    def at(self, now: datetime, excused: Excused) -> Self:
        if now < self.next_change(now):
            return self
        if self.phase is Phase.LOBBY:
            return self._lobby_at(now, excused)
        return self._rack_scored(now) if self.phase is Phase.RACK else self._dealt(now)

    def resumed(self, now: datetime) -> Self:
        """After an outage, deal a new rack: some have seen the old one for longer than others."""
        return self._dealt(now) if self.phase is Phase.RACK else self.postponed(now)

    @property
    def notice(self) -> str | None:
        if self.phase is Phase.LOBBY and self.called and self.player_count > 1:
            return f"call {self.closes_at.timestamp()}"
        return f"standings {self.number}" if self.phase is Phase.PAUSE else None

    @property
    def outlasts_its_message(self) -> bool:
        return self.timed or super().outlasts_its_message

    def needs_repost(self, deletions: int) -> bool:
        """In a pause, the live message says only that the rack is closed."""
        return self.phase is not Phase.PAUSE and super().needs_repost(deletions)

    def without_message(self, now: datetime) -> Self:
        return self if self.phase is Phase.PAUSE else super().without_message(now)

    @property
    def _awaited(self) -> list[int | None]:
        return [each.player_id for each in self.seats if each.turn is Turn.THINKING]

    def _lobby_at(self, now: datetime, excused: Excused) -> Self:
        enough, call_at = self.player_count > 1, self.closes_at - CALL_AHEAD
        if not self.timed or now > self.closes_at + self.lobby_length:
            return self.stopped(Phase.MISSED if self.timed and enough else Phase.LAPSED)
        if self.called and not excused(None, call_at, self.closes_at):
            return self._dealt(now) if enough else self.stopped(Phase.LAPSED)
        starts_at = now + CALL_AHEAD if now > call_at + LATE_CALL else self.closes_at
        return replace(self, called=True, closes_at=starts_at)

    def _dealt(self, now: datetime) -> Self:
        """Deal the next rack, or another in place of a rack that is still open."""
        again, stage = self.phase is Phase.RACK, self.stage + 1
        number = self.number + (not again)
        return replace(
            self,
            seats=tuple(each.ready_for_a_rack() for each in self.seats),
            phase=Phase.RACK,
            stage=stage,
            number=number,
            rack=self.lexicon.deal(Random(f"{self.seed} {stage}"), self.terms.twist_of(number)),
            redeals=self.redeals + 1 if again else 0,
            closes_at=now + self.terms.clock,
        )

    def _rack_scored(self, now: datetime) -> Self:
        assert self.rack
        clock, has_words = self.terms.clock, any(each.word for each in self.seats)
        seats = after_rack(self.seats, self.number, self.rack, self.closes_at - clock, clock)
        wordless = 0 if has_words else self.wordless + 1
        scored = replace(self._with_places(seats), scored=self.number, wordless=wordless)
        if self.number == self.terms.racks:
            return scored.stopped(Phase.FINISHED, counts=True)
        if wordless == MOST_WORDLESS:
            return scored.stopped(Phase.CUT_SHORT)
        return replace(scored, phase=Phase.PAUSE, closes_at=now + PAUSE)

    def _with_places(self, seats: tuple[Entrant, ...]) -> Self:
        totals = [each.total for each in seats if each.place]
        return replace(
            self, seats=seats, placed_count=len(totals), leading_total=max(totals, default=0)
        )

    def _with_one_fewer(self, now: datetime) -> Self:
        """Go on after somebody has left. A host who has gone hands over to whoever joined next."""
        after, staying = self, [at for at, each in enumerate(self.seats) if each.present]
        if self.host and not self.host.present:
            after = after.with_seat(self.seats.index(self.host), hosts=False)
            for position in sorted(staying, key=lambda at: self.seats[at].joined_at or now)[:1]:
                after = after.with_seat(position, hosts=True)
        if self.phase is Phase.RACK and any(each.word for each in self.seats) and not self._awaited:
            after = after._rack_scored(now)
        stays_open = staying or (self.weekly and not self.has_begun)
        return after if stays_open or not after.is_open else after.stopped(Phase.CUT_SHORT)
