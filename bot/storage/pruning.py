"""Keeping an in-memory database small, for a bot that runs with `LEADERBOARDS=off`."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select

from bot.storage.tables import rivalries, rounds, seats

KEPT_FOR_REMATCH = timedelta(hours=1)
KEPT_UNSEEN = timedelta(days=2)


def prune(connection: Connection, now: datetime) -> None:
    """Drop finished rounds, and the running scores of people who have no round left."""
    done = rounds.c.announced & (rounds.c.ended_at <= now - KEPT_FOR_REMATCH)
    connection.execute(delete(rounds).where(done | (rounds.c.ended_at <= now - KEPT_UNSEEN)))
    playing = select(seats.c.player_id).where(seats.c.player_id.is_not(None))
    idle = rivalries.c.player_id.not_in(playing) | rivalries.c.rival_id.not_in(playing)
    connection.execute(delete(rivalries).where(idle))
