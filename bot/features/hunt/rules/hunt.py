"""The hunt: one public rack, whose ten best hands a channel finds together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property
from typing import Self

from bot.features.hunt.rules import mistakes
from bot.features.hunt.rules.hunter import Answer, Find, Hunter, Mark
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.play.achievements import Achieved, Badge, PlayedWord
from bot.play.game import Game, State
from bot.play.moves import Move
from bot.play.rack_scores import RackScores
from bot.play.seat import Excused, Turn
from scoring import Hand, KeyTileUnused, NotInDictionary, Rack
from scoring.words.spelling import spell

ROWS = 10
HOURS = 24
RACKS_TO_CHOOSE_FROM = 3
LAST_CLUE = 2
"""The clue level that gives each row's first letter. Levels count from 0."""
MISSES_A_CLUE = 8
STILL_HUNTING = timedelta(minutes=5)
"""Whoever has guessed this recently has a say in asking for clues, and in giving up."""
LAST_WORDS = timedelta(seconds=1)
"""How long a cleared hunt waits for an earlier word that is still on its way."""
MOST_HUNTERS = 300
"""Past this many, only a word that fills a row earns a seat. Every guess reads all the seats."""


class Hearing(StrEnum):
    """Which typed words reach the bot, where a hunt is held. The values are stored."""

    ALL = "all"
    MENTIONS = "mentions"
    NONE = "none"

    @classmethod
    def of(cls, place: Place, usage: Usage) -> "Hearing":
        if not place.can_post:
            return cls.NONE
        lacks_message_content = usage.needs_verb
        return cls.MENTIONS if lacks_message_content and not place.alone else cls.ALL


@dataclass(frozen=True)
class Guess(Move):
    text: str
    request_id: int
    """Discord's id for the message or form. Of two senders of a word, the lower id is first."""
    on_board: bool = False
    """Whether the board must answer the guess."""


@dataclass(frozen=True)
class Concede(Move):
    """Ask for the next clues or, after the last, to give up."""

    level: int
    """The clue level that the player was looking at."""


class Replace(Move):
    """End a hunt that nobody has played, to make way for one with another twist or language."""


@dataclass(frozen=True, kw_only=True)
class Hunt(Game):
    seats: tuple[Hunter, ...] = ()
    rack: Rack
    targets: tuple[str, ...]
    """The most familiar word for each row, best first."""
    hearing: Hearing = Hearing.ALL
    alone: bool = False
    """Whether the hunt is in a DM, where nobody else can play."""
    filled: frozenset[int] = frozenset()
    """The rows that have been found. A row stays filled when its finder is forgotten."""
    level: int = 0
    """How sharp the clues are."""
    misses: int = 0
    """The guesses that have filled no row, since the clues last sharpened."""
    given_up: bool = False
    run: int = 0
    """How many racks in a row the channel had cleared before this one. Set as the hunt ends."""

    name = "hunt"
    seat_type = Hunter

    @classmethod
    def dealt(
        cls, racks: Sequence[Rack], now: datetime, hearing: Hearing, alone: bool = False
    ) -> Self:
        """Return a hunt of the rack that has the most different clues. Ten alike are dull."""
        rack = max(racks, key=lambda each: len({(h.category, h.groups[0]) for h in _best(each)}))
        return cls(
            rack=rack,
            targets=tuple(hand.spelled for hand in _best(rack)),
            closes_at=now + timedelta(hours=HOURS),
            hearing=hearing,
            alone=alone,
        )

    @cached_property
    def hands(self) -> list[Hand]:
        return list(map(self.rack.score, self.targets))

    @cached_property
    def finders(self) -> dict[int, tuple[Hunter, Find]]:
        """Who filled each row, and with which word. A forgotten player's rows are left out."""
        finds = ((seat, find) for seat in self.seats for find in seat.finds)
        return {find.row: (seat, find) for seat, find in finds if find.row is not None}

    @property
    def is_cleared(self) -> bool:
        return len(self.filled) == len(self.targets)

    @property
    def conceders(self) -> list[Hunter]:
        return [seat for seat in self.seats if seat.present and seat.conceded == self.level]

    def mark_of(self, text: str, request_id: int) -> Mark:
        """Return what a guess comes to, before or after it is applied.

        Raises `BadWord` for text that the tiles cannot spell.
        """
        try:
            find = self._as_find(text, request_id)
        except NotInDictionary:
            return Mark.UNKNOWN
        except KeyTileUnused:
            return Mark.KEYLESS
        rivals = [each for seat in self.seats for each in seat.finds if self._same(each, find)]
        is_forgotten = find.row in self.filled and not rivals
        if is_forgotten or any(each.request_id < request_id for each in rivals):
            return Mark.REPEATED
        return Mark.OUTSIDE if find.row is None else Mark.FILLED

    def row_of(self, hand: Hand) -> int | None:
        return self.hands.index(hand) if hand in self.hands else None

    def apply(self, move: Move, player: Person, now: datetime) -> Self:
        match move:
            case Guess():
                return self._guessed(move, player, now)
            case Concede(level):
                return self._conceded(level, player.id, now)
            case Replace():
                return self if self.seats or not self.is_open else self.ended(State.WITHDRAWN)
        return super().apply(move, player, now)

    def at(self, now: datetime, excused: Excused) -> Self:
        return self._finished() if now >= self.closes_at else self

    def places(self) -> Mapping[int, int]:
        """Place the finders by how many rows they filled, and then by their points."""
        merits = {at: (len(s.rows), points_of(s)) for at, s in enumerate(self.seats) if s.rows}
        return {at: 1 + sum(m > merit for m in merits.values()) for at, merit in merits.items()}

    def achieved_since(self, before: Self) -> Mapping[int, Achieved]:
        """A word counts for whoever sends it first."""
        known = {find for seat in before.seats for find in seat.finds}
        return {
            at: Achieved(
                [PlayedWord.of(RackScores.of(self.rack), find.word)],
                [Badge.WHOLE_HUNT] * (len(seat.rows) == ROWS),
            )
            for at, seat in enumerate(self.seats)
            for find in seat.finds[-1:]
            if find not in known
        }

    def forfeit(self, player_id: int, now: datetime, forgotten: bool) -> Self:
        position = self.position_of(player_id)
        assert position is not None
        # Dropping a forgotten player's finds changes the board, so it is redrawn without the name.
        finds = () if forgotten else self.seats[position].finds
        return self.with_seat(position, turn=Turn.FORFEITED, answer=None, finds=finds)

    def needs_repost(self, deletions: int) -> bool:
        """A board that nobody has played, and that is deleted twice, is not wanted."""
        return deletions == 1 or bool(self.seats)

    def without_message(self, now: datetime) -> Self:
        return self._finished()

    def _as_find(self, text: str, request_id: int) -> Find:
        hand = self.rack.accept(text)
        return Find(hand.spelled, request_id, self.row_of(hand))

    def _guessed(self, guess: Guess, player: Person, now: datetime) -> Self:
        self.require_open()
        hunt, mark = self, self.mark_of(guess.text, guess.request_id)
        if self.seat_of(player.id) is None:
            if self.seats[MOST_HUNTERS - 1 :] and mark is not Mark.FILLED:
                return self
            hunt = replace(self, seats=(*self.seats, Hunter(player.id, player.name)))
        position = hunt.position_of(player.id)
        assert position is not None
        answer = Answer(self.rack.score(guess.text).spelled, guess.request_id)
        hunt = hunt.with_seat(
            position,
            name=player.name,
            turn=Turn.PLAYED,
            played_at=now,
            answer=answer if guess.on_board else None,
        )
        if mark in (Mark.FILLED, Mark.OUTSIDE):
            hunt = hunt._with_find(position, self._as_find(guess.text, guess.request_id))
        if mark is not Mark.FILLED:
            return hunt._missed()
        if not hunt.is_cleared:
            return hunt
        if self.alone or self.hearing is Hearing.NONE:  # No typed word can be on its way.
            return hunt._finished()
        return replace(hunt, closes_at=min(self.closes_at, now + LAST_WORDS))

    def _with_find(self, position: int, new: Find) -> Self:
        """Give a player a find, and take it from anybody whose later word was heard first."""
        seats = tuple(
            replace(seat, finds=tuple(each for each in seat.finds if not self._same(each, new)))
            if any(self._same(each, new) for each in seat.finds)
            else seat
            for seat in self.seats
        )
        filled = self.filled if new.row is None else self.filled | {new.row}
        hunt = replace(self, seats=seats, filled=filled)
        return hunt.with_seat(position, finds=(*seats[position].finds, new))

    def _same(self, one: Find, other: Find) -> bool:
        """Return whether two finds compete: they fill one row, or have the same tiles in order."""
        if one.row is not None or other.row is not None:
            return one.row == other.row
        return spell(one.word, self.rack.language) == spell(other.word, self.rack.language)

    def _missed(self) -> Self:
        if self.level == LAST_CLUE:
            return self
        hunt = replace(self, misses=self.misses + 1)
        return hunt._sharpened() if hunt.misses == MISSES_A_CLUE else hunt

    def _conceded(self, level: int, player_id: int, now: datetime) -> Self:
        """One player decides alone, unless others are still hunting. Then it takes two."""
        if not self.is_open or self.is_cleared or level != self.level:
            return self
        if (position := self.position_of(player_id)) is None:
            raise mistakes.NotAHunter
        hunt = self.with_seat(position, conceded=level, turn=Turn.PLAYED)
        others_hunt_on = any(
            seat.player_id != player_id and seat.played_at and now < seat.played_at + STILL_HUNTING
            for seat in self.people
        )
        if others_hunt_on and len(hunt.conceders) < 2:
            return hunt
        if level < LAST_CLUE:
            return hunt._sharpened()
        return replace(hunt, given_up=True)._finished()

    def _sharpened(self) -> Self:
        return replace(self, level=self.level + 1, misses=0)

    def _finished(self) -> Self:
        return self.ended(State.REVEALED if self.seats else State.VOID)


def points_for(row: int) -> int:
    return ROWS - row


def points_of(hunter: Hunter) -> int:
    return sum(map(points_for, hunter.rows))


def _best(rack: Rack) -> list[Hand]:
    return list(dict.fromkeys(rack.common_words()))[:ROWS]
