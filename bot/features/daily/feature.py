"""The daily: its command, its board, its line in `stats`, and its recap."""

from functools import partial

from sqlalchemy import select

from bot.features.daily import open_racks, review_samples, store
from bot.features.daily.board import BOARD
from bot.features.daily.commands import Daily
from bot.features.daily.recaps import Recaps
from bot.features.daily.rules.attempt import Attempt
from bot.features.daily.views import playing as views
from bot.features.declaration import Feature, Services
from bot.play.days import number_at
from bot.play.game_type import GameType, OwnTables
from bot.play.moderation import ReviewSamples
from bot.servers.boards import Leaderboard
from bot.standings.day_boards import Day
from bot.standings.erased_tries import ErasedTries
from scoring.wording import later

_BOARD = Leaderboard(
    "daily",
    later("Today's rack"),
    lambda server, request: BOARD.ranking(
        server, Day(number_at(request.sent_at), request.language)
    ),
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
    database, lexicons = services.database, services.lexicons
    tries = ErasedTries(Attempt.name, services.keyed_hash)
    daily = Daily(services.runtime, "daily-enter", "daily-word", services, tries)
    other_games = [line for each in services.earlier_features for line in each.recap_lines]
    recaps = Recaps(database, lexicons, other_games, services.access)
    first_tries = partial(review_samples.latest, lexicons)
    return Feature(
        (daily.command,),
        refusals=(views.refusal,),
        jobs=(recaps.event.job(database, services.timetable),),
        topics=(recaps.topic,),
        data_owners=(store.data_owner(tries), store.REMINDERS.data_owner),
        leaderboards=(_BOARD,),
        rack_sources=(open_racks.SOURCE,),
        review_samples=(ReviewSamples(later("First tries at the daily"), first_tries),),
        record_lines=(daily.record_line,),
    )
