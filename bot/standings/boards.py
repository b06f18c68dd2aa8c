"""A table of standings, as a board that `top` can show."""

from collections.abc import Callable
from datetime import date

from sqlalchemy import Table, select

from bot.language.catalogue import Language
from bot.messaging.markup import Usage, small_print
from bot.servers.boards import Leaderboard, Line, Page, Ranking
from bot.servers.server import Server
from bot.standings.ratings import PROVISIONAL_ROUNDS
from bot.standings.tables import players, weeks


def by_rating(standings: Table, server: Server) -> Ranking:
    c = standings.c
    played = c.wins + c.losses + c.ties + c.mid_table
    return Ranking(
        c.board_set_id == server.board_set_id,
        c.rating,
        c.player_id,
        c.name,
        played,
        barred_in=server.id,
    )


def by_week(server: Server, monday: date) -> Ranking:
    c = weeks.c
    name = select(players.c.name).where(
        players.c.board_set_id == c.board_set_id, players.c.player_id == c.player_id
    )
    scope = (c.board_set_id == server.board_set_id) & (c.monday == monday)
    return Ranking(
        scope,
        c.wins,
        c.player_id,
        name.scalar_subquery(),
        c.rounds,
        ties=c.ties,
        barred_in=server.id,
    )


def rating_board(
    name: str, title: str, standings: Table, how_to_join: Callable[[Language, Usage], str]
) -> Leaderboard:
    return Leaderboard(
        name,
        title,
        lambda server, request: by_rating(standings, server),
        _rating,
        how_to_join,
        _provisional,
    )


def _rating(say: Language, line: Line) -> str:
    return f"{line.points}{'?' if line.rounds < PROVISIONAL_ROUNDS else ''}"


def _provisional(say: Language, page: Page) -> str | None:
    if all(line.rounds >= PROVISIONAL_ROUNDS for line in page.lines):
        return None
    return small_print(
        say.plural(
            "? is provisional, until {count} rated round.",
            "? is provisional, until {count} rated rounds.",
            PROVISIONAL_ROUNDS,
        )
    )
