"""Every feature, each given only what it needs. To add one, write its folder and name it here."""

from random import Random

from bot.database import hash_key
from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.boards import feature as boards
from bot.features.cards import feature as cards
from bot.features.daily import feature as daily
from bot.features.declaration import Feature
from bot.features.help import feature as help
from bot.features.holdem import feature as holdem
from bot.features.judge import feature as judge
from bot.features.moderation import feature as moderation
from bot.features.preferences import feature as preferences
from bot.features.privacy import feature as privacy
from bot.features.rounds import feature as rounds
from bot.features.seasons import feature as seasons
from bot.features.settings import feature as settings
from bot.features.tournaments import feature as tournaments
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.matches import pings
from bot.matches.engine import Engine
from bot.messaging import refusals
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage
from bot.messaging.outbox import DATA_OWNER as OUTBOX_DATA_OWNER
from bot.messaging.outbox import Outbox
from bot.servers import bars, erasing, mod_log
from bot.servers import store as servers
from bot.servers import views as server_views
from bot.servers.access import Access
from scoring.words.lexicon import Lexicons

GAMES = (*rounds.GAMES, holdem.GAME)


def features(
    database: Database,
    gateway: Gateway,
    timetable: Timetable,
    access: Access,
    engine: Engine,
    metrics: HourlyMetrics,
    lexicons: Lexicons,
    random: Random,
    usage: Usage,
    keyed_hash: KeyedHash,
    outbox: Outbox,
) -> list[Feature]:
    every = [
        _shared(access, engine, keyed_hash),
        judge.feature(database, access, engine, timetable, lexicons),
        rounds.feature(engine, access, gateway, lexicons, random),
        daily.feature(database, gateway, timetable, metrics, lexicons, random, keyed_hash),
        holdem.feature(database, engine, lexicons, random),
        tournaments.feature(
            database, gateway, timetable, access, engine.minder, outbox, metrics, lexicons, random
        ),
        seasons.feature(database, gateway, timetable, keyed_hash),
        cards.feature(random),
        preferences.feature(database, access.languages),
    ]
    # These five work on what the features before them declare.
    every.append(boards.feature(database, access, every))
    every.append(settings.feature(database, access, gateway, timetable, every))
    every.append(moderation.feature(database, access, timetable, keyed_hash, every))
    every.append(privacy.feature(database, gateway, timetable, every))
    every.append(help.feature(database, gateway, timetable, usage, every))
    return every


def _shared(access: Access, engine: Engine, keyed_hash: KeyedHash) -> Feature:
    """Return what the packages below the features declare."""
    return Feature(
        refusals=(refusals.refusal, refusals.secret_word, server_views.refusal),
        jobs=(*engine.jobs, Routine("channels, bars and languages", access.refresh)),
        topics=engine.topics,
        data_owners=(
            *(
                engine.data_owner,
                pings.DATA_OWNER,
                OUTBOX_DATA_OWNER,
                bars.data_owner(keyed_hash),
                mod_log.DATA_OWNER,
            ),
            *(servers.DATA_OWNER, erasing.DATA_OWNER, hash_key.DATA_OWNER),
        ),
        games=(engine.games,),
    )
