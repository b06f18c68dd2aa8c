"""Word Hold'em as the runtime plays it: which rule each move, and time, is given to."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import Self

from bot.features.holdem.rules import achievements, bot_seats, flow, mistakes, moves, turns
from bot.features.holdem.rules.hand import Phase
from bot.features.holdem.rules.table import Nudge, Table
from bot.messaging.people import Person
from bot.play.achievements import Achieved
from bot.play.game import SharedClock, State
from bot.play.moves import Move, Word
from bot.play.seat import Excused
from scoring import Rack


class Holdem(Table):
    """Each hand is a stage, with a message of its own."""

    name = "holdem"

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        match move:
            case moves.AddBot(level, bots_seen):
                return bot_seats.add(self, player.id, level, bots_seen)
            case moves.RemoveBot(bots_seen):
                return bot_seats.remove(self, player.id, bots_seen)
            case moves.SetTerms(hands, bots):
                return bot_seats.set_terms(self, player.id, hands, bots)
            case moves.Quit():
                return turns.quit(self, player.id, now)
            case moves.Look():
                return turns.look(self, player.id)
            case moves.Call(step, owed):
                return turns.call(self, player.id, step, owed, now)
            case moves.Raise(step, amount):
                return turns.raise_to(self, player.id, step, amount, now)
            case moves.Fold(step, sure):
                return turns.fold(self, player.id, step, sure, now)
            case Word():
                return turns.enter(self, player.id, move, now)
            case moves.Show(hand_number, sure):
                return turns.show(self, player.id, hand_number, sure, now)
            case moves.ShowUncalled(hand_number):
                return turns.show_uncalled(self, player.id, hand_number)
        return super().apply(move, player, now)

    def seated(self, person: Person, now: datetime) -> Self:
        """At a full table, a bot gives way to a person."""
        if self.is_full and self.bots:
            return replace(self, bots=self.bots[:-1]).seated(person, now)
        return super().seated(person, now)

    def start(self, player_id: int, by_manager: bool, now: datetime) -> Self:
        if self.is_open and self.player_count < 2 and not self.has_begun:
            raise mistakes.NobodyToPlay
        return super().start(player_id, by_manager, now)

    def begun(self, now: datetime) -> Self:
        return flow.first_hand(self, now)

    def leave(self, player_id: int, now: datetime) -> Self:
        if self.is_open and self.has_begun:
            return turns.leave_as_it_begins(self, player_id, now)
        return super().leave(player_id, now)

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        if self.has_begun:
            return turns.erase(self, player_id, now)
        return super().forfeit(player_id, now, forgotten)

    def rack_to_play(self, player_id: int, now: datetime) -> Rack:
        hand, player = turns.still_in(self, player_id, self.dealt)
        return Rack(hand.players[player].tiles + hand.board, self.dictionary)

    @property
    def tiles_to_come(self) -> str:
        return self.hand.whole_board.removeprefix(self.hand.board) if self.hand else ""

    def places(self) -> Mapping[int, int]:
        dealt_in = {at: c.standing for at, c in enumerate(self.chairs) if self.seats[at].begun}
        return {
            at: 1 + sum(other > own for other in dealt_in.values()) for at, own in dealt_in.items()
        }

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        return achievements.since(before, self)

    @property
    def shared_clock(self) -> SharedClock | None:
        if (hand := self.hand) is None:
            return None
        awaited = [self.seats[hand.players[each].position].player_id for each in hand.awaited]
        # One player's trouble restarts a clock once, so that they cannot hold up the others.
        return SharedClock(flow.CLOCKS[hand.phase], awaited, self.first_deadline is None)

    def next_change(self, now: datetime) -> datetime:
        return flow.nudge_at(self) or super().next_change(now)

    def at(self, now: datetime, excused: Excused) -> Self:
        if now >= super().next_change(now):
            return flow.timed_out(self, now)
        if now < self.next_change(now):
            return self
        return replace(self, nudge=Nudge.SENT if now < self.closes_at else Nudge.NEEDLESS)

    def postponed(self, now: datetime) -> Self:
        return flow.postponed(self, now)

    @property
    def notice(self) -> str | None:
        if self.to_act is not None and self.nudge is Nudge.SENT:
            return f"nudge {self.step}"
        shown_down = self.hand and self.hand.phase is Phase.OVER and self.hand.contested
        return f"showdown {self.dealt}" if shown_down else None

    def without_message(self, now: datetime) -> Self:
        return self.ended(State.REVEALED) if self.is_decided else super().without_message(now)
