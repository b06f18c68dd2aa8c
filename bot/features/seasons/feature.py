"""Seasons: their boards, their lines in `stats`, and their honours."""

from sqlalchemy import Connection

from bot.features.declaration import Feature, Services
from bot.features.seasons import store, views
from bot.features.seasons.honours import Honours
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.servers.boards import Leaderboard
from bot.servers.server import Server, month_before
from scoring.wording import later

_BOARDS = (
    Leaderboard(
        "month",
        later("This month's season"),
        lambda server, request: store.ranking(server, server.month(request.sent_at)),
        views.points,
        views.how_to_score,
        views.rule,
        aliases=("season", "this season", "this month", "monthly"),
    ),
    Leaderboard(
        "last month",
        later("Last month's season"),
        lambda server, request: store.ranking(server, month_before(server.month(request.sent_at))),
        views.points,
        views.see_this_month,
        aliases=("last season",),
    ),
    Leaderboard(
        "champions",
        later("Hall of fame"),
        lambda server, request: store.HallOfFame(server, server.month(request.sent_at)),
        views.points,
        views.see_this_month,
        of_people=False,
        aliases=("champion", "hall of fame"),
    ),
)


def feature(services: Services) -> Feature:
    database = services.database

    async def record_line(request: Request, player: Person, server: Server | None) -> str | None:
        def worded(connection: Connection, server: Server) -> str | None:
            theirs = connection, server, player.id, server.month(request.sent_at)
            return views.record_lines(request.say, store.standing(*theirs), store.titles(*theirs))

        return await database.read(worded, server) if server else None

    honours = Honours(database, services.gateway)
    return Feature(
        jobs=(honours.event.job(database, services.timetable),),
        topics=honours.topics,
        data_owners=(store.data_owner(services.keyed_hash),),
        leaderboards=_BOARDS,
        record_lines=(record_line,),
    )
