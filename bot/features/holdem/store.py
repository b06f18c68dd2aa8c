"""Hold'em's board, and what it asks of the stored matches."""

from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, select

from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.holdem.rules.holdem import Holdem
from bot.matches import tables
from bot.matches.boards import by_rating
from bot.matches.match import Match
from bot.matches.ratings import Standing
from bot.matches.results import standing_of
from bot.matches.store import FORGOTTEN, RESET
from bot.matches.tables import matches, seats
from bot.servers import store as servers

standings = tables.standings("holdem_players")


def table_among(open_here: Iterable[Match[Any]]) -> Match[Holdem] | None:
    """Return a channel's one table."""
    return next((each for each in open_here if isinstance(each.game, Holdem)), None)


def record(connection: Connection, server_id: int, player_id: int) -> tuple[Standing, int] | None:
    """Return a player's standing and place, if they have them."""
    server = servers.get(connection, server_id)
    theirs = select(standings).filter_by(board_set_id=server.board_set_id, player_id=player_id)
    if (row := connection.execute(theirs).first()) is None:
        return None
    return standing_of(row), by_rating(standings, server).place(connection, row.rating)


def _export(connection: Connection, player_id: int) -> Export:
    """A game's tiles and words are not kept once it ends, and are secret until then."""
    games = (
        select(
            *matches.c["id", "server_id", "channel_id", "state", "ended_at"],
            *seats.c["name", "place", "rating_before", "rating_after"],
        )
        .join_from(seats, matches)
        .where(seats.c.player_id == player_id, matches.c.game == Holdem.name, ~RESET, ~FORGOTTEN)
        .order_by(matches.c.id)
    )
    rated = rows_of(connection, select(standings).filter_by(player_id=player_id))
    sections = {
        "holdem_games": rows_of(connection, games),
        "holdem_standings": servers.under_server_ids(connection, rated),
    }
    return {name: rows for name, rows in sections.items() if rows}


DATA_OWNER = DataOwner(
    (standings,),
    _export,
    forget=lambda connection, player_id, now: erase(connection, standings, player_id=player_id),
    dismiss=lambda connection, board_set_id, id: erase(
        connection, standings, board_set_id=board_set_id, player_id=id
    ),
    boards=(standings,),
)
