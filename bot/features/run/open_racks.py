"""The racks of runs that are under way, whose words the bot must not repeat."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from sqlalchemy import Connection

from bot.features.run.rules.run import Run
from bot.features.run.store import IS_OPEN, RunStore, runs
from bot.messaging.open_racks import OpenRack
from bot.messaging.reply import in_language
from bot.play.secret_racks import RackSource

ENTER = "run-enter"

_GUARDED_FOR = timedelta(days=1)
"""A run never closes, but one that has been put aside must not stop words from being judged."""


def action_id(action: str, run: Run, *more: str) -> str:
    """Return the id of a button or form that belongs to the run's current rack."""
    return in_language(":".join((action, str(run.id), str(run.stage), *more)), run.course.language)


def open_rack(run: Run, seen_at: datetime) -> OpenRack:
    tiles, language = run.current.rack.rack.tiles, run.course.language
    return OpenRack(action_id(ENTER, run), tiles, language, seen_at + _GUARDED_FOR)


def source(store: RunStore) -> RackSource:
    def of_player(connection: Connection, player_id: int, now: datetime) -> list[OpenRack]:
        theirs = store.where(connection, runs.c.player_id == player_id, IS_OPEN)
        return [open_rack(run, now) for run in theirs if not run.choosing]

    def of_everybody(connection: Connection, now: datetime) -> Iterator[tuple[int, OpenRack]]:
        for run in store.where(connection, runs.c.played_at > now - _GUARDED_FOR, IS_OPEN):
            if (player_id := run.seats[0].player_id) and not run.choosing:
                yield player_id, open_rack(run, now)

    return RackSource(of_player, of_everybody)
