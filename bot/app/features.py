"""Every feature. To add one, write its folder and name it in `FEATURES`."""

from collections.abc import Collection
from dataclasses import replace
from importlib import import_module
from types import ModuleType

from bot.database import hash_key
from bot.database.jobs import Routine
from bot.features.declaration import Feature, Services
from bot.hosting.errors import SetupError
from bot.messaging import outbox, refusals
from bot.messaging.command import CARD_TABLE
from bot.play import personal_data, pings, secret_racks
from bot.play.game_type import GameType
from bot.play.views import refusals as game_refusals
from bot.servers import bars, erasing, mod_log, words
from bot.servers import store as servers
from bot.servers import views as server_views
from bot.standings import daily_limit, erased_tries, missed_racks, record_store
from bot.standings import personal_data as standings

FEATURES = [
    "bot.features.judge",
    "bot.features.rounds",
    "bot.features.hunt",
    "bot.features.run",
    "bot.features.daily",
    "bot.features.holdem",
    "bot.features.tournaments",
    "bot.features.seasons",
    "bot.features.cards",
    "bot.features.preferences",
    # These five work on what the features before them declare.
    "bot.features.boards",
    "bot.features.settings",
    "bot.features.moderation",
    "bot.features.privacy",
    "bot.features.help",
]


def game_types() -> list[GameType]:
    return [game for module in _modules() for game in getattr(module, "GAMES", ())]


def require_known_games(games_off: Collection[str]) -> None:
    known = [*(each.rules.name for each in game_types()), CARD_TABLE]
    if unknown := set(games_off) - set(known):
        raise SetupError(f"GAMES_OFF names {min(unknown)!r}. Choose from {', '.join(known)}.")


def features(services: Services) -> list[Feature]:
    every = [_shared(services)]
    for module in _modules():
        every.append(module.feature(replace(services, earlier_features=tuple(every))))
    return every


def _modules() -> list[ModuleType]:
    return [import_module(f"{package}.feature") for package in FEATURES]


def _shared(services: Services) -> Feature:
    """Return what the packages below the features declare."""
    runtime, write, now = services.runtime, services.database.write, services.timetable.now

    async def prune_missed_racks() -> None:
        while await write(missed_racks.prune_some, now()):
            pass

    jobs = [
        *runtime.jobs,
        Routine("old lineups", lambda: write(daily_limit.expire, now())),
        Routine("old missed racks", prune_missed_racks),
        erased_tries.expiry(services.database, services.timetable),
        Routine("channels, bars and languages", services.access.refresh),
        Routine("servers' words", services.server_words.refresh),
    ]
    if not services.access.boards_allowed:
        jobs.append(Routine("old running scores", lambda: write(standings.prune)))
    return Feature(
        refusals=(
            refusals.refusal,
            refusals.secret_word,
            server_views.refusal,
            game_refusals.refusal,
        ),
        jobs=tuple(jobs),
        topics=tuple(runtime.topics),
        data_owners=(
            standings.daily_limit_owner(runtime.store, services.keyed_hash),
            personal_data.data_owner(runtime.changes),
            standings.data_owner(runtime.store),
            *(each.DATA_OWNER for each in (record_store, erased_tries)),
            bars.data_owner(services.keyed_hash),
            words.DATA_OWNER,
            *(each.DATA_OWNER for each in (pings, outbox, mod_log, servers, erasing, hash_key)),
        ),
        rack_sources=(secret_racks.source(runtime.store),),
    )
