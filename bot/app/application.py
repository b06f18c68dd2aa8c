"""The whole bot, short of discord.py."""

import logging
from random import Random

from bot.app.dispatch import Dispatcher
from bot.app.features import features, game_types, require_known_games
from bot.app.scheduler import Scheduler
from bot.app.secret_words import SecretWords
from bot.database import hash_key
from bot.database.errors import StorageError
from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.declaration import Services
from bot.hosting import metrics
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.settings import Settings
from bot.hosting.timetable import Clock, Timetable
from bot.language.catalogue import DEFAULT
from bot.messaging.command import Command
from bot.messaging.delivery import OutboxSender
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage
from bot.messaging.people import Place
from bot.play.changes import Changes
from bot.play.outages import Outages
from bot.play.runtime import Runtime
from bot.play.store import MatchStore
from bot.servers.access import Access
from bot.servers.words import ServerWords
from bot.standings.record_store import keep_records
from scoring.words.lexicon import Lexicons

log = logging.getLogger(__name__)


class Application:
    """Builds the runtime, every feature, the dispatcher and the scheduler, and holds them."""

    def __init__(
        self,
        settings: Settings,
        database: Database,
        gateway: Gateway,
        usage: Usage,
        lexicons: Lexicons,
        clock: Clock,
        random: Random,
    ) -> None:
        require_known_games(settings.games_off)
        leaderboards = settings.leaderboards
        self.timetable = timetable = Timetable(clock)
        self._database, self._token = database, settings.token
        self._keyed_hash = keyed_hash = KeyedHash()
        self.metrics = HourlyMetrics(timetable)
        self._access = access = Access(
            database, gateway, leaderboards, keyed_hash, settings.games_off
        )
        self._server_words = words = ServerWords(database, lexicons)
        # Asked each time, since the number of shards is not known until the bot has logged in.
        outages = Outages(clock, lambda server_id: gateway.shards.of(server_id))
        store = MatchStore(game_types(), lexicons)
        changes = Changes(store, outages, leaderboards, keyed_hash, keep_records)
        sender = OutboxSender(database, gateway, timetable)
        self.runtime = runtime = Runtime(database, timetable, sender, changes, self.metrics, words)
        self.features = every = features(
            Services(
                database,
                gateway,
                timetable,
                access,
                runtime,
                lexicons,
                words,
                random,
                keyed_hash,
                usage,
                settings.links,
            )
        )
        sources = [source for feature in every for source in feature.rack_sources]
        self.secret_words = SecretWords(database, sources, clock)
        runtime.panels.on_shown.append(self.secret_words.note)
        self.dispatcher = Dispatcher(
            every, access, self.secret_words, runtime.channel_racks, lexicons, timetable
        )
        jobs = [job for feature in every for job in feature.jobs]
        sending = sender.job(topic for feature in every for topic in feature.topics)
        jobs += [sending, Routine(metrics.JOB, self.metrics.run)]
        jobs.append(Routine("closed racks", self.secret_words.prune))
        self.scheduler = Scheduler(jobs, database, gateway, timetable)

    @property
    def slash_commands(self) -> list[Command]:
        """The subcommands of `/poker`, without the games that the host has switched off."""
        commands = self.dispatcher.commands
        return [each for each in commands if each.in_slash and not self._access.is_off(each.game)]

    async def prepare(self) -> None:
        """Load what requests need. Discord has accepted the token by now, so it is no typo."""
        self._keyed_hash.key = await self._database.write(hash_key.load, self._token)
        await self.dispatcher.lexicon_loader.load(DEFAULT)
        await self._access.refresh()
        await self._server_words.refresh()
        await self.secret_words.load()
        await self.runtime.channel_racks.load()

    async def joined(self, place: Place) -> None:
        for feature in self.features:
            for on_joining in feature.on_joining:
                await on_joining(place)

    def channel_deleted(self, channel_id: int) -> None:
        self.runtime.live_messages.channel_deleted(channel_id)
        self._access.channel_deleted(channel_id)

    async def stop(self) -> None:
        for feature in self.features:
            for on_stopping in feature.on_stopping:
                try:
                    await on_stopping()
                except StorageError as error:
                    log.warning("Something was left unwritten at the stop: %s", error)
        await self.metrics.report()
