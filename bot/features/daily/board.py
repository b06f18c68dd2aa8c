"""The daily's board: what a result ranks by, and the season points for solving it."""

from datetime import datetime

from sqlalchemy import Connection

from bot.messaging.people import Person
from bot.servers import store as servers
from bot.standings import season_points
from bot.standings.day_boards import Day, DayBoard

BOARD = DayBoard("", points=lambda merit: merit // 10)


def merit_of(score: int, tries: int) -> int | None:
    """Return the stored value that a result ranks by. Fewer tries count only for a solved rack.

    Otherwise a player would lose a place by using a last try to look for the answer.
    """
    return 10 * score + (9 - tries) * (score == 100) if tries else None


def rank(
    connection: Connection, day: Day, player_id: int, score: int, tries: int, now: datetime
) -> None:
    """Give a person's lines in every server their one result. The caller has locked the person."""
    changed = BOARD.rank(connection, day, player_id, merit_of(score, tries), tries)
    for line in changed if tries and score == 100 else ():
        server = servers.with_board_set(connection, line.board_set_id)
        if server and server.boards:
            earned = season_points.for_daily(Person(player_id, line.name), day.number)
            season_points.award(connection, server, day.number, earned, now)
