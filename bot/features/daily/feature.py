"""The daily: its command, its board, its line in `stats`, and its recap."""

from random import Random

from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.daily import board, erased, open_racks, store
from bot.features.daily.commands import Daily
from bot.features.daily.recaps import Recaps
from bot.features.daily.review_samples import review_samples
from bot.features.daily.rules.puzzle import number_at
from bot.features.daily.views import playing as views
from bot.features.declaration import Feature
from bot.hosting.keyed_hash import KeyedHash
from bot.hosting.metrics import HourlyMetrics
from bot.hosting.timetable import Timetable
from bot.messaging.gateway import Gateway
from bot.servers.boards import Leaderboard
from scoring.wording import later
from scoring.words.lexicon import Lexicons

_EXPIRY = "erased tries"
_BOARD = Leaderboard(
    "daily",
    later("Today's rack"),
    lambda server, request: board.ranking(server, number_at(request.sent_at), request.language),
    views.points,
    views.how_to_join,
    by_language=True,
)


def feature(
    database: Database,
    gateway: Gateway,
    timetable: Timetable,
    metrics: HourlyMetrics,
    lexicons: Lexicons,
    random: Random,
    keyed_hash: KeyedHash,
) -> Feature:
    async def expire_erased_tries() -> None:
        if next_at := await database.write(erased.expire, timetable.now()):
            timetable.wake(_EXPIRY, next_at)

    tries = erased.ErasedTries(keyed_hash)
    daily = Daily(database, tries, metrics, lexicons, random)
    recaps = Recaps(database, gateway, timetable, lexicons)
    return Feature(
        (daily.command,),
        refusals=(views.refusal,),
        jobs=(recaps.job, Routine(_EXPIRY, expire_erased_tries)),
        topics=(recaps.topic,),
        data_owners=(store.data_owner(tries),),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.SOURCE,),
        review_samples=(review_samples(lexicons),),
        record_lines=(daily.record_line,),
    )
