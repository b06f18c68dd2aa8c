"""A table, as the engine plays it."""

from collections.abc import Mapping
from datetime import datetime
from enum import StrEnum
from typing import ClassVar, Self

from bot.features.holdem.rules import flow, lobby, moves, storing
from bot.features.holdem.rules.hand import Phase
from bot.features.holdem.rules.table import Table
from bot.matches.game import Move, Serial, State, Stored
from bot.matches.levels import Level
from bot.matches.seat import Excused
from scoring import Lexicon


class Act(StrEnum):
    """The kinds of move. The values are stored."""

    JOIN = "join"
    ADD_BOT = "add bot"
    REMOVE_BOT = "remove bot"
    SET_TERMS = "set terms"
    START = "start"
    LEAVE = "leave"
    LEAVE_LOBBY = "leave lobby"
    LOOK = "look"
    CALL = "call"
    RAISE = "raise"
    FOLD = "fold"
    WORD = "word"
    LAST_WORD = "last word"
    """A word from a form that showed the whole board."""
    SHOW = "show"
    SHOW_UNCALLED = "show uncalled"


def said(number: int | str, text: object = "") -> str:
    """Return a move's text: the step, hand or count that it was meant for, and then the rest."""
    return f"{number} {text}"


class Holdem(Table, Serial):
    name: ClassVar[str] = "holdem"

    @classmethod
    def restore(cls, stored: Stored, lexicon: Lexicon) -> Self:
        fields = storing.fields_from(stored.details, lexicon.language)
        return cls(lexicon.dictionary, stored.seats, stored.closes_at, state=stored.state, **fields)

    def stored(self) -> Stored:
        return Stored(self.seats, self.closes_at, self.state, storing.details_of(self))

    @property
    def against_bots(self) -> bool:
        return bool(self.bots)

    @property
    def needs_offer(self) -> bool:
        return bool(self.dealt)

    @property
    def has_interlude(self) -> bool:
        return self.hand is not None and self.hand.phase is Phase.OVER and self.hand.contested

    def apply(self, move: Move) -> Self:
        player_id, now = move.player.id, move.at
        meant_for, _, text = move.text.partition(" ")
        number = int(meant_for or 0)
        match Act(move.kind):
            case Act.JOIN:
                return lobby.join(self, move.player)
            case Act.ADD_BOT:
                return lobby.add_bot(self, player_id, Level(text), number)
            case Act.REMOVE_BOT:
                return lobby.remove_bot(self, player_id, number)
            case Act.SET_TERMS:
                return lobby.set_terms(self, player_id, number, tuple(map(Level, text.split())))
            case Act.START:
                return lobby.start(self, player_id, now)
            case Act.LEAVE:
                return moves.leave(self, player_id, now)
            case Act.LEAVE_LOBBY:
                return moves.leave_lobby(self, player_id, now)
            case Act.LOOK:
                return moves.look(self, player_id)
            case Act.CALL:
                return moves.call(self, player_id, number, int(text), now)
            case Act.RAISE:
                return moves.raise_to(self, player_id, number, text, now)
            case Act.FOLD:
                return moves.fold(self, player_id, number, bool(text), now)
            case Act.WORD | Act.LAST_WORD as act:
                return moves.enter(self, player_id, number, text, act is Act.LAST_WORD, now)
            case Act.SHOW:
                return moves.show(self, player_id, number, bool(text), now)
            case Act.SHOW_UNCALLED:
                return moves.show_uncalled(self, player_id, number)

    def at(self, now: datetime, excused: Excused) -> Self:
        return flow.at(self, now, excused)

    def held_up(self, now: datetime) -> Self:
        return flow.put_off(self, now)

    def next_change(self, now: datetime) -> datetime:
        return flow.next_change(self)

    def places(self) -> Mapping[int, int]:
        dealt_in = {at: c.standing for at, c in enumerate(self.chairs) if self.seats[at].begun}
        return {
            at: 1 + sum(other > own for other in dealt_in.values()) for at, own in dealt_in.items()
        }

    def forfeit(self, player_id: int, now: datetime, forgotten: bool = False) -> Self:
        return moves.erase(self, player_id, now)

    def cancelled(self) -> Self:
        return self.ended(State.CANCELLED)

    def unseen(self, now: datetime) -> Self:
        return self.ended(State.REVEALED if self.is_decided else State.VOID)
