"""Hold'em's own board of ratings."""

from sqlalchemy import Connection, select

from bot.servers.server import Server
from bot.standings.boards import by_rating
from bot.standings.rating_store import standing_of
from bot.standings.ratings import Standing
from bot.standings.tables import rated_board

standings = rated_board("holdem_players")


def record(connection: Connection, server: Server, player_id: int) -> tuple[Standing, int] | None:
    """Return a player's standing and place, if they are on the board."""
    theirs = select(standings).filter_by(board_set_id=server.board_set_id, player_id=player_id)
    if (row := connection.execute(theirs).first()) is None:
        return None
    return standing_of(row), by_rating(standings, server).place(connection, row.rating)
