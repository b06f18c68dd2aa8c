"""What a feature tells the rest of the bot about itself."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from bot.database.jobs import Job
from bot.database.personal_data import DataOwner
from bot.matches.moderation import Games, ReviewSamples
from bot.messaging.command import Command
from bot.messaging.open_racks import OpenRack
from bot.messaging.outbox import Topic
from bot.messaging.people import Person, Place
from bot.messaging.refusals import Refusal
from bot.messaging.request import Request
from bot.servers.boards import Leaderboard

RecordLine = Callable[[Request, Person], Awaitable[str | None]]


class RackSource(NamedTuple):
    """How to read one game's open racks from the database, as they stand at a given time."""

    of_player: Callable[[Connection, int, datetime], Iterable[OpenRack]]
    """Gives only the tiles that have been dealt. It may include a rack that is yet to be seen."""
    of_everybody: Callable[[Connection, datetime], Iterable[tuple[int, OpenRack]]]
    """Gives each rack with the id of a player who has seen it. It may include tiles yet to come."""


@dataclass(frozen=True)
class Feature:
    commands: tuple[Command, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    jobs: tuple[Job, ...] = ()
    topics: tuple[Topic, ...] = ()
    """What it says through the outbox."""
    data_owners: tuple[DataOwner, ...] = ()
    leaderboards: tuple[Leaderboard, ...] = ()
    record_lines: tuple[RecordLine, ...] = ()
    """What it adds to `stats`."""
    games: tuple[Games, ...] = ()
    """What moderators may void and cancel."""
    review_samples: tuple[ReviewSamples, ...] = ()
    rack_sources: tuple[RackSource, ...] = ()
    """Its secret racks, whose words the bot must not repeat."""
    on_joining: tuple[Callable[[Place], Awaitable[None]], ...] = ()
    """What it does when a server adds the bot. It gets a channel that the bot may post in."""
    on_stopping: tuple[Callable[[], Awaitable[None]], ...] = ()


def data_owners_of(features: Iterable[Feature]) -> list[DataOwner]:
    return [data_owner for feature in features for data_owner in feature.data_owners]
