"""The daily: its command, its board, its line in `stats`, and its recap."""

from random import Random

from bot.database.transactions import Database
from bot.features.daily import store, views
from bot.features.daily.commands import Daily
from bot.features.daily.recaps import Recaps
from bot.features.daily.rules.puzzle import number_at
from bot.features.declaration import Feature
from bot.hosting.timetable import Timetable
from bot.messaging.gateway import Gateway
from bot.servers.access import Access
from bot.servers.boards import Leaderboard
from scoring.wording import later
from scoring.words.lexicon import Lexicons

_BOARD = Leaderboard(
    "daily",
    later("Today's rack"),
    lambda server, request: store.ranking(server.id, number_at(request.sent_at), request.say.code),
    views.points,
    views.how_to_join,
)


def feature(
    database: Database,
    access: Access,
    gateway: Gateway,
    timetable: Timetable,
    lexicons: Lexicons,
    random: Random,
) -> Feature:
    daily = Daily(database, access, lexicons, random)
    recaps = Recaps(database, gateway, timetable, lexicons)
    return Feature(
        (daily.command,),
        refusals=(views.refusal,),
        jobs=(recaps.job,),
        topics=(recaps.topic,),
        keepers=(store.KEEPER,),
        leaderboards=(_BOARD,),
        record_lines=(daily.record_line,),
    )
