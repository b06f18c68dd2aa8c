"""A tournament's course, without its players. Each step returns the next tournament."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from random import Random
from typing import NamedTuple, Self

from bot.features.tournaments.rules import mistakes
from bot.matches.seat import GRACE
from bot.messaging.people import Place
from scoring import Lexicon, Rack, Twist

MOST_PLAYERS = 500
RACKS, SECONDS = range(1, 21), range(30, 301)
USUAL_RACKS, USUAL_SECONDS = 5, 60
PAUSE_SECONDS = 15
LOBBY = timedelta(minutes=30)
"""How long one with no set time waits to be started."""
HOSTS_WAIT = timedelta(minutes=5)
"""How long only the host or a manager may start it."""
SUMMONS = timedelta(minutes=1)
"""How long before a set time its players are called."""
PROMPTLY = timedelta(seconds=5)
"""A message that is later than this starts its clock afresh."""
MOST_WORDLESS = 2
"""After this many racks in a row with no word, everybody is taken to have gone."""

_TWISTS = (None, Twist.LOWBALL, Twist.KEY)


class Stage(StrEnum):
    """The values are stored."""

    LOBBY = "lobby"
    RACK = "rack"
    PAUSE = "pause"
    FINISHED = "finished"
    CUT_SHORT = "cut short"
    """It ended early, with the standings of the racks that were played."""
    LAPSED = "lapsed"
    MISSED = "missed"
    """The bot was down at its time."""
    CALLED_OFF = "called off"
    CANCELLED = "cancelled"
    """By a moderator."""
    VOIDED = "voided"


class Terms(NamedTuple):
    racks: int = USUAL_RACKS
    seconds: int = USUAL_SECONDS
    plain: bool = False

    def checked(self) -> Self:
        if self.racks not in RACKS:
            raise mistakes.OddRacks(self.racks, RACKS)
        if self.seconds not in SECONDS:
            raise mistakes.OddSeconds(self.seconds, SECONDS)
        return self


@dataclass(frozen=True)
class Tournament:
    id: int
    place: Place
    language: str
    terms: Terms
    since: datetime
    """When this stage began."""
    closes_at: datetime
    host_id: int | None = None
    timed: bool = False
    """Whether it starts by itself, when its lobby closes."""
    weekly: bool = False
    summoned: bool = False
    stage: Stage = Stage.LOBBY
    number: int = 0
    """Of the latest rack."""
    scored: int = 0
    """How many racks have been scored."""
    rack: Rack | None = None
    redeals: int = 0
    """How often this rack has been dealt again."""
    wordless: int = 0
    step: int = 0
    """It counts the stages. A form carries it, so that a word never lands on another rack."""
    shown_step: int = -1
    """The latest step that the channel has been told of."""
    message_id: int | None = None
    """The message of that step, if it has buttons that the next one must take away."""
    board_set_id: int | None = None
    """Its server's when it ended."""
    counted: bool = False
    """Whether it is in its players' records, and in the season."""

    @property
    def server_id(self) -> int:
        assert self.place.server_id
        return self.place.server_id

    @property
    def is_open(self) -> bool:
        return self.stage in (Stage.LOBBY, Stage.RACK, Stage.PAUSE)

    @property
    def is_shown(self) -> bool:
        return self.shown_step == self.step

    @property
    def is_half_played(self) -> bool:
        return 2 * (self.scored - self.wordless) >= self.terms.racks

    @property
    def clock(self) -> timedelta:
        return timedelta(seconds=self.terms.seconds)

    @property
    def due_at(self) -> datetime | None:
        """When time alone next changes it."""
        if self.stage is Stage.LOBBY and self.timed and not self.summoned:
            return self.closes_at - SUMMONS
        if self.stage is Stage.RACK:
            return self.closes_at + GRACE
        return self.closes_at if self.is_open else None

    def require_starter(self, player_id: int, entered: bool, manages: bool, now: datetime) -> None:
        """Refuse anyone who may not start it. An absent host must not keep the others waiting."""
        if player_id == self.host_id or manages:
            return
        if self.timed or not entered:
            raise mistakes.MayNotStart
        if now < self.since + HOSTS_WAIT:
            raise mistakes.TooSoonToStart(self.since + HOSTS_WAIT)

    def require_ender(self, player_id: int, manages: bool) -> None:
        if not self.is_open:
            raise mistakes.Over
        if player_id != self.host_id and not manages:
            raise mistakes.MayNotEnd

    def rack_for(self, step: int, sent_at: datetime) -> Rack:
        """Return the rack that a word was meant for, or raise the reason that it is too late."""
        if self.stage is Stage.RACK and self.step - self.redeals <= step < self.step:
            raise mistakes.DealtAgain
        if self.stage is not Stage.RACK or step != self.step or sent_at > self.closes_at:
            raise mistakes.RackClosed
        assert self.rack
        return self.rack

    def dealt(self, lexicon: Lexicon, random: Random, now: datetime) -> Self:
        """Return it with its next rack, or with another in place of one that is still open."""
        again = self.stage is Stage.RACK
        number = self.number + (not again)
        twist = None if self.terms.plain else _TWISTS[(number - 1) % len(_TWISTS)]
        return replace(
            self._at(Stage.RACK, now, self.clock),
            number=number,
            rack=lexicon.deal(random, twist),
            redeals=self.redeals + 1 if again else 0,
        )

    def closed(self, words: int, now: datetime) -> Self:
        """Return it once its rack has been scored."""
        scored = replace(self, scored=self.number, wordless=0 if words else self.wordless + 1)
        if self.number == self.terms.racks:
            return scored.ended(Stage.FINISHED, now)
        if scored.wordless == MOST_WORDLESS:
            return scored.ended(Stage.CUT_SHORT, now)
        return scored._at(Stage.PAUSE, now, timedelta(seconds=PAUSE_SECONDS))

    def ended(self, stage: Stage, now: datetime) -> Self:
        return replace(self._at(stage, now, timedelta()), host_id=None)

    def shown(self, message_id: int | None, now: datetime) -> Self:
        """Return it once its channel has been told. Nobody loses time to a late message."""
        late = self.stage in (Stage.RACK, Stage.PAUSE) and now - self.since > PROMPTLY
        since = now if late else self.since
        return replace(
            self,
            since=since,
            closes_at=since + (self.closes_at - self.since),
            shown_step=self.step,
            message_id=message_id if self.stage in (Stage.LOBBY, Stage.RACK) else None,
        )

    def _at(self, stage: Stage, now: datetime, length: timedelta) -> Self:
        return replace(self, stage=stage, since=now, closes_at=now + length, step=self.step + 1)
