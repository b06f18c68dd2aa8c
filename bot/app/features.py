"""Every feature, each given only what it needs. To add one, write its folder and name it here."""

from random import Random

from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.boards import feature as boards
from bot.features.cards import feature as cards
from bot.features.daily import feature as daily
from bot.features.declaration import Feature
from bot.features.help import feature as help
from bot.features.holdem import feature as holdem
from bot.features.judge import feature as judge
from bot.features.preferences import feature as preferences
from bot.features.privacy import feature as privacy
from bot.features.rounds import feature as rounds
from bot.features.settings import feature as settings
from bot.hosting.pulse import Pulse
from bot.hosting.timetable import Timetable
from bot.matches import pings
from bot.matches.engine import Engine
from bot.messaging import outbox, refusals
from bot.messaging.gateway import Gateway
from bot.messaging.markup import Usage
from bot.servers import erasing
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
    pulse: Pulse,
    lexicons: Lexicons,
    random: Random,
    usage: Usage,
    secret: str,
) -> list[Feature]:
    every = [
        _shared(access, engine),
        judge.feature(database, access, engine, timetable, lexicons),
        rounds.feature(engine, gateway, lexicons, random),
        daily.feature(database, gateway, timetable, pulse, lexicons, random, secret),
        holdem.feature(database, engine, lexicons, random),
        cards.feature(random),
        preferences.feature(database),
    ]
    # These four work on what the features before them declare.
    every.append(boards.feature(database, access, lexicons, every))
    every.append(settings.feature(database, access, gateway, timetable, every))
    every.append(privacy.feature(database, gateway, timetable, every))
    every.append(help.feature(database, gateway, timetable, usage, every))
    return every


def _shared(access: Access, engine: Engine) -> Feature:
    """Return what the packages below the features declare."""
    return Feature(
        refusals=(refusals.refusal, server_views.refusal),
        jobs=(*engine.jobs, Routine("chosen channels", access.refresh)),
        topics=engine.topics,
        keepers=(engine.keeper, pings.KEEPER, outbox.KEEPER, servers.KEEPER, erasing.KEEPER),
    )
