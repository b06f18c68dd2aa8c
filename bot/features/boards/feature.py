"""The boards of rated play, shown beside those of other features."""

from datetime import timedelta

from bot.features.boards.commands import Boards
from bot.features.boards.views import pages
from bot.features.declaration import Feature, Services
from bot.servers.boards import Leaderboard
from bot.standings.boards import by_week, rating_board
from bot.standings.tables import players
from scoring.wording import later

_OWN = (
    rating_board("players", later("Top players"), players, pages.play_a_duel),
    Leaderboard(
        "week",
        later("This week, since Monday"),
        lambda server, request: by_week(server, server.monday(request.sent_at)),
        pages.wins,
        pages.play_a_duel,
        pages.rated_only,
        aliases=("this week", "weekly"),
    ),
    Leaderboard(
        "last week",
        later("Last week"),
        lambda server, request: by_week(
            server, server.monday(request.sent_at) - timedelta(weeks=1)
        ),
        pages.wins,
        pages.see_this_week,
        pages.rated_only,
    ),
)


def feature(services: Services) -> Feature:
    others = services.earlier_features
    boards = (*_OWN, *(board for each in others for board in each.leaderboards))
    record_lines = [line for each in others for line in each.record_lines]
    by_name = {each.name: each for each in boards if not services.access.is_off(each.name)}
    return Feature(Boards(services.database, services.access, by_name, record_lines).commands)
