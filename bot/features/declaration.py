"""What a feature is given, and what it tells the rest of the bot about itself."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random

from sqlalchemy import Connection

from bot.database.jobs import Job
from bot.database.personal_data import DataOwner
from bot.database.transactions import Database
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.settings import Links
from bot.hosting.timetable import Timetable
from bot.messaging.command import Command
from bot.messaging.delivery import Topic
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.refusals import Refusal
from bot.messaging.request import Request
from bot.play.moderation import ReviewSamples
from bot.play.runtime import Runtime
from bot.play.secret_racks import RackSource
from bot.servers.access import Access
from bot.servers.boards import Leaderboard
from bot.servers.server import Server
from bot.servers.words import ServerWords
from scoring import Rack, Twist
from scoring.words.lexicon import Lexicons

RecordLine = Callable[[Request, Person, Server | None], Awaitable[str | None]]
"""Called with the server only if the request is in one whose boards are on."""
RecapLine = Callable[[Connection, Server, int], str | None]
"""Called with a day's number. Returns None if nobody in the server played that day."""


@dataclass(frozen=True)
class Feature:
    """What a folder's `feature(services)` returns. Its games are listed beside that, in `GAMES`."""

    commands: tuple[Command, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    """The words for the feature's own mistakes."""
    jobs: tuple[Job, ...] = ()
    topics: tuple[Topic, ...] = ()
    """What the feature says through the outbox."""
    data_owners: tuple[DataOwner, ...] = ()
    leaderboards: tuple[Leaderboard, ...] = ()
    record_lines: tuple[RecordLine, ...] = ()
    """What the feature adds to `stats`."""
    recap_lines: tuple[RecapLine, ...] = ()
    """What the feature adds to the daily recap. List the feature before the daily."""
    review_samples: tuple[ReviewSamples, ...] = ()
    rack_sources: tuple[RackSource, ...] = ()
    """Secret racks in the feature's own tables, whose words the bot must not repeat."""
    on_joining: tuple[Callable[[Place], Awaitable[None]], ...] = ()
    """Each is called when a server adds the bot, with a channel that the bot may post in."""
    on_stopping: tuple[Callable[[], Awaitable[None]], ...] = ()


@dataclass(frozen=True)
class Services:
    """The parts of the running bot that a feature may use."""

    database: Database
    gateway: Gateway
    timetable: Timetable
    access: Access
    runtime: Runtime
    lexicons: Lexicons
    """The standard words. A server's own games take theirs from `server_words`."""
    server_words: ServerWords
    random: Random
    keyed_hash: KeyedHash
    usage: Usage
    links: Links
    earlier_features: Sequence[Feature] = ()

    async def deal(self, request: Request, twist: Twist | None) -> Rack:
        """Deal a rack with the server's words, off the event loop."""
        # Seeded, since the system's entropy is slow and a deal takes thousands of draws.
        random = Random(self.random.getrandbits(128))
        return await asyncio.to_thread(self.server_words.lexicon_for(request).deal, random, twist)

    @property
    def data_owners(self) -> list[DataOwner]:
        return [owner for feature in self.earlier_features for owner in feature.data_owners]
