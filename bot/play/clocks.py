"""What time does to a game, and the one rule about outages.

After a short outage the players are pinged, and play carries on. After a long one, a live game ends
and is not rated, since whoever happened to be watching would win it. A game that is already decided
has nothing at stake, so it only waits until its last message has been sent.
"""

from datetime import datetime, timedelta
from typing import NamedTuple

from bot.play.game import Game, State
from bot.play.seat import Excused, Turn

PROMPTLY = timedelta(seconds=5)
"""A message that takes longer than this to arrive has cost its readers time."""
NOTICEABLE = timedelta(minutes=1)
"""Players who have been kept waiting for longer than this may have looked away."""
LONG_OUTAGE = timedelta(minutes=5)
"""A live game ends if its players have been kept waiting for longer than this."""


class Timed(NamedTuple):
    game: Game
    ping_players: bool = False


def advance(game: Game, now: datetime, excused: Excused, unsent_since: datetime | None) -> Timed:
    """Return a game as time leaves it. `unsent_since` is when any overdue message was queued."""
    if not game.is_open:
        return Timed(game)
    if (clock := game.shared_clock) is None:
        after = game.at(now, excused)
        return Timed(after, ping_players=len(paused_in(after)) > len(paused_in(game)))
    if now < game.closes_at:
        return Timed(game.at(now, excused))
    kept_waiting = now - min(game.closes_at, unsent_since or now)
    if kept_waiting > LONG_OUTAGE and not game.is_decided:
        return Timed(game.ended(State.INTERRUPTED))
    if unsent_since and unsent_since <= game.closes_at - PROMPTLY:
        return Timed(game.resumed(now))  # The players are pinged once the message has gone out.
    players = (None, *clock.awaited) if clock.forgives_single_players else (None,)
    touched = any(excused(each, game.closes_at - clock.length, game.closes_at) for each in players)
    if touched and clock.awaited:
        return Timed(game.resumed(now), ping_players=True)
    return Timed(game.at(now, excused), ping_players=touched or kept_waiting > NOTICEABLE)


def is_unshown(game: Game, queued_at: datetime, now: datetime) -> bool:
    """Return whether a message that was queued at this time is late for the running clock."""
    clock = game.shared_clock
    if clock is None or queued_at > game.closes_at - clock.length:  # The clock has been shown.
        return False
    return game.closes_at - clock.length < now - PROMPTLY or queued_at < now - NOTICEABLE


def for_late_message(game: Game, queued_at: datetime, now: datetime) -> Timed:
    """Return a game whose message is late, so that nobody loses time to that."""
    if not is_unshown(game, queued_at, now):
        return Timed(game)
    if game.is_decided:
        return Timed(game.postponed(now))
    if now - queued_at > LONG_OUTAGE:
        return Timed(game.ended(State.INTERRUPTED))
    return Timed(game.postponed(now), ping_players=now - queued_at > NOTICEABLE)


def paused_in(game: Game) -> list[int]:
    """Return the ids of the players whose own clocks are stopped."""
    return [seat.player_id for seat in game.seats if seat.player_id and seat.turn is Turn.PAUSED]
