"""Hold'em's own board of ratings."""

from sqlalchemy import Connection, select

from bot.servers import store as servers
from bot.standings.boards import by_rating
from bot.standings.rating_store import standing_of
from bot.standings.ratings import Standing
from bot.standings.tables import rated_board

standings = rated_board("holdem_players")


def record(connection: Connection, server_id: int, player_id: int) -> tuple[Standing, int] | None:
    """Return a player's standing and place, if they are on the board."""
    server = servers.get(connection, server_id)
    theirs = select(standings).filter_by(board_set_id=server.board_set_id, player_id=player_id)
    if (row := connection.execute(theirs).first()) is None:
        return None
    return standing_of(row), by_rating(standings, server).place(connection, row.rating)
