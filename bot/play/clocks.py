"""What time does to a game, and the one rule about outages.

After a short outage the players are pinged, and play carries on. After a long one, a live game ends
and is not rated, since whoever happened to be watching would win it.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.play.game import Game
from bot.play.seat import Excused, Turn

PROMPTLY = timedelta(seconds=5)
"""A message that takes longer than this to arrive has cost its readers time."""
NOTICEABLE = timedelta(minutes=1)
"""Players who have been kept waiting for longer than this may have looked away."""
LONG_OUTAGE = timedelta(minutes=5)
"""A live game ends if its players have been kept waiting for longer than this."""


class Timed(NamedTuple):
    game: Game
    resumed: bool = False
    """Whether the game goes on after an outage, so that its players are to be pinged."""


def advance(game: Game, now: datetime, excused: Excused, unsent_since: datetime | None) -> Timed:
    """Return a game as time leaves it. `unsent_since` is the age of any message that is owed."""
    if not game.is_open:
        return Timed(game)
    if (clock := game.shared_clock) is None:
        after = game.at(now, excused)
        return Timed(after, resumed=len(paused_in(after)) > len(paused_in(game)))
    if now < game.closes_at:
        return Timed(game)
    unseen = unsent_since is not None and unsent_since <= game.closes_at - PROMPTLY
    waited = now - min(game.closes_at, unsent_since or now)
    if waited > LONG_OUTAGE:
        return Timed(game.interrupted())
    players = (None, *clock.awaited) if clock.may_restart_for_one else (None,)
    touched = any(excused(each, game.closes_at - clock.length, game.closes_at) for each in players)
    to_ping = touched or waited > NOTICEABLE or (unseen and bool(clock.awaited))
    if unseen or (touched and clock.awaited):
        return Timed(game.resumed(now), to_ping)
    return Timed(game.at(now, excused), to_ping)


def is_unshown(game: Game, unsent_since: datetime, now: datetime) -> bool:
    """Return whether a shared clock has been running for a while without its message."""
    clock = game.shared_clock
    return clock is not None and unsent_since <= game.closes_at - clock.length < now - PROMPTLY


def before_late_message(game: Game, unsent_since: datetime, now: datetime) -> Timed:
    """Return a game whose message is about to be sent late, so that nobody loses time to it."""
    if not is_unshown(game, unsent_since, now):
        return Timed(game)
    if now - unsent_since > LONG_OUTAGE:
        return Timed(game.interrupted())
    return Timed(game.postponed(now), resumed=now - unsent_since > NOTICEABLE)


def paused_in(game: Game) -> list[int]:
    """Return the ids of the players whose own clocks are stopped."""
    return [seat.player_id for seat in game.seats if seat.player_id and seat.turn is Turn.PAUSED]
