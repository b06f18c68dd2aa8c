"""The daily: its command, its board, its line in `stats`, and its recap."""

from functools import partial

from sqlalchemy import select

from bot.database.jobs import Routine
from bot.features.daily import board, erased, open_racks, recaps, review_samples, store
from bot.features.daily.commands import Daily
from bot.features.daily.rules.attempt import Attempt
from bot.features.daily.rules.puzzle import number_at
from bot.features.daily.views import playing as views
from bot.features.declaration import Feature, Services
from bot.play.game_type import GameType, OwnTables
from bot.play.moderation import ReviewSamples
from bot.servers.boards import Leaderboard
from scoring.wording import later

_EXPIRY = "erased tries"
_BOARD = Leaderboard(
    "daily",
    later("Today's rack"),
    lambda server, request: board.ranking(server, number_at(request.sent_at), request.language),
    views.points,
    views.how_to_join,
    by_language=True,
)


GAMES = (
    GameType(
        Attempt,
        _BOARD.title,
        own_tables=OwnTables(select(store.attempts.c.player_id), store.played_on),
    ),
)


def feature(services: Services) -> Feature:
    database, timetable, lexicons = services.database, services.timetable, services.lexicons

    async def expire_erased_tries() -> None:
        if next_at := await database.write(erased.expire, timetable.now()):
            timetable.wake(_EXPIRY, next_at)

    tries = erased.ErasedTries(services.keyed_hash)
    daily = Daily(services.runtime, "daily-enter", "daily-word", services, tries)
    first_tries = partial(review_samples.latest, lexicons)
    return Feature(
        (daily.command,),
        refusals=(views.refusal,),
        jobs=(recaps.EVENT.job(database, timetable), Routine(_EXPIRY, expire_erased_tries)),
        topics=(recaps.topic(database, lexicons),),
        data_owners=(store.data_owner(tries),),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.SOURCE,),
        review_samples=(ReviewSamples(later("First tries at the daily"), first_tries),),
        record_lines=(daily.record_line,),
    )
