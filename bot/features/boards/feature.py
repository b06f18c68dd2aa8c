"""The boards of rated play, shown beside those of other features."""

from collections.abc import Sequence
from datetime import timedelta

from bot.database.transactions import Database
from bot.features.boards import views
from bot.features.boards.commands import Boards
from bot.features.declaration import Feature
from bot.matches.boards import by_week, rating_board
from bot.matches.tables import players
from bot.servers.access import Access
from bot.servers.boards import Leaderboard
from scoring.wording import later

_OWN = (
    rating_board("players", later("Top players"), players, views.play_a_duel),
    Leaderboard(
        "week",
        later("This week, since Monday"),
        lambda server, request: by_week(server, server.monday(request.sent_at)),
        views.wins,
        views.play_a_duel,
        views.rated_only,
        aliases=("this week", "weekly"),
    ),
    Leaderboard(
        "last week",
        later("Last week"),
        lambda server, request: by_week(
            server, server.monday(request.sent_at) - timedelta(weeks=1)
        ),
        views.wins,
        views.see_this_week,
        views.rated_only,
    ),
)


def feature(database: Database, access: Access, others: Sequence[Feature]) -> Feature:
    boards = [*_OWN, *(board for each in others for board in each.leaderboards)]
    record_lines = [line for each in others for line in each.record_lines]
    return Feature(
        Boards(database, access, {each.name: each for each in boards}, record_lines).commands
    )
