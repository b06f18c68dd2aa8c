"""The daily: its command, its board, its line in `stats`, and its recap."""

from random import Random

from bot.database.jobs import Routine
from bot.database.transactions import Database
from bot.features.daily import board, erased, open_racks, store
from bot.features.daily.commands import Daily
from bot.features.daily.recaps import Recaps
from bot.features.daily.rules.puzzle import number_at
from bot.features.daily.views import playing as views
from bot.features.daily.witness import witness
from bot.features.declaration import Feature
from bot.hosting.pulse import Pulse
from bot.hosting.seal import Seal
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
    pulse: Pulse,
    lexicons: Lexicons,
    random: Random,
    seal: Seal,
) -> Feature:
    async def expire_erased_tries() -> None:
        if next_at := await database.write(erased.expire, timetable.now()):
            timetable.wake(_EXPIRY, next_at)

    tries = erased.ErasedTries(seal)
    daily = Daily(database, tries, pulse, lexicons, random)
    recaps = Recaps(database, gateway, timetable, lexicons)
    return Feature(
        (daily.command,),
        refusals=(views.refusal,),
        jobs=(recaps.job, Routine(_EXPIRY, expire_erased_tries)),
        topics=(recaps.topic,),
        keepers=(store.keeper(tries),),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.SOURCE,),
        witnesses=(witness(lexicons),),
        record_lines=(daily.record_line,),
    )
