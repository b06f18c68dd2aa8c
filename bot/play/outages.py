"""Which players our own failures have kept from a game, and when.

The record is in memory, since the database may be what failed. A restart loses the record, but
wrongs nobody: every clock that was running at a restart is excused.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from bot.hosting.timetable import NEVER, Clock
from bot.messaging.mistakes import Mistake
from bot.messaging.reply import Outcome, Receipt
from bot.messaging.request import TIME_TO_ANSWER, Request
from bot.play.seat import Excused
from scoring import BadWord

RECOVERY = timedelta(seconds=15)
"""How long a player still counts as cut off once the bot has served them again."""
MOST_GAMES = 50_000


@dataclass
class _CutOff:
    since: datetime
    until: datetime = NEVER
    move_lost: bool = False
    """Whether a move was not stored. On a full disk reads still work, so they prove no recovery."""


@dataclass
class Watched:
    """What became of one request. The runtime fills this in."""

    changed_the_game: bool = False
    failed: bool = False


class Outages:
    """The outages of each shard, and of single players in each game."""

    def __init__(self, clock: Clock, shard_of: Callable[[int | None], int]) -> None:
        self._clock, self._shard_of = clock, shard_of
        started_at = clock()
        self._back_at: dict[int, datetime] = defaultdict(lambda: started_at)
        self._cut_off: dict[int, dict[int | None, _CutOff]] = {}

    def shard_is_back(self, shard_id: int) -> None:
        """Note that until now, moves made in a shard may have been lost without trace."""
        self._back_at[shard_id] = self._clock()

    @contextmanager
    def watching(self, request: Request, game_id: int, is_move: bool) -> Iterator[Watched]:
        """Note whether the work inside this block, and then the reply, serve the author."""
        player_id, watched = request.author.id, Watched()
        # Noted at once, because the deadline may be enforced before the answer has failed.
        if self._clock() - request.sent_at > TIME_TO_ANSWER:
            self._failed(game_id, player_id, request.sent_at)

        async def note_reply(receipt: Receipt) -> None:
            if watched.failed or receipt.form_lost or receipt.outcome is not Outcome.SENT:
                self._failed(game_id, player_id, request.sent_at)
            else:
                self._served(game_id, player_id, watched.changed_the_game)

        request.afterwards(note_reply)
        try:
            yield watched
        except (Mistake, BadWord):
            raise
        except Exception:
            watched.failed = True
            self._failed(game_id, player_id, request.sent_at, move_lost=is_move)
            raise

    def _failed(
        self, game_id: int, player_id: int, since: datetime, move_lost: bool = False
    ) -> None:
        """Note that a player is cut off from a game, until the bot next serves them."""
        if game_id not in self._cut_off and len(self._cut_off) >= MOST_GAMES:
            del self._cut_off[next(iter(self._cut_off))]
        cut_off = self._cut_off.setdefault(game_id, {}).setdefault(player_id, _CutOff(since))
        cut_off.since, cut_off.until = min(cut_off.since, since), NEVER
        cut_off.move_lost |= move_lost

    def clear(self, game_id: int) -> None:
        self._cut_off.pop(game_id, None)

    def excused_in(self, game_id: int, server_id: int | None) -> Excused:
        def excused(player_id: int | None, started_at: datetime, deadline: datetime) -> bool:
            cut_off = self._cut_off.get(game_id, {}).get(player_id)
            if cut_off and cut_off.since <= deadline < cut_off.until:
                return True
            return started_at < self._back_at[self._shard_of(server_id)]

        return excused

    def _served(self, game_id: int, player_id: int, move_stored: bool) -> None:
        cut_off = self._cut_off.get(game_id, {}).get(player_id)
        if cut_off and cut_off.until == NEVER and (move_stored or not cut_off.move_lost):
            cut_off.until, cut_off.move_lost = self._clock() + RECOVERY, False
