"""What hunts count for: points on the week's board, and each channel's run of cleared racks."""

from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Date,
    Index,
    Integer,
    Table,
    Text,
    delete,
    func,
    select,
    true,
    update,
)

from bot.database.columns import board_set_key, key, metadata
from bot.database.dialects import put
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.hunt.rules.hunt import Hunt, points_for
from bot.play.game import Game
from bot.play.game_type import CountsFor, Recording
from bot.play.match import Friendly, Match
from bot.servers import store as servers
from bot.servers.boards import Ranking
from bot.servers.server import Server
from scoring import Twist

FINDS_KEPT = timedelta(days=9)
"""How long after its Monday a week's finds are deleted. The week has then ended everywhere."""
BETWEEN_RACKS = timedelta(seconds=10)
"""How long a standing hunt's result is left at the foot of its channel."""

finds = Table(
    "hunt_finds",
    metadata,
    key("match_id"),
    Column("points", Integer, primary_key=True, autoincrement=False),  # These name the row.
    Column("board_set_id", BigInteger, nullable=False),
    Column("monday", Date, nullable=False),
    Column("player_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Index("hunt_finds_by_week", "board_set_id", "monday", "player_id", "points"),
    Index("hunt_finds_by_person", "player_id"),
)

channels = Table(
    "hunt_channels",
    metadata,
    board_set_key(),  # 0 outside servers.
    key("channel_id"),
    Column("run", Integer, nullable=False),
    Column("twist", Text),  # The last hunt's, which a standing hunt repeats.
    Column("player_id", BigInteger),  # Whose DM the channel is, if it is one.
)


class HuntPoints(CountsFor):
    """A row earns its points as soon as it is filled, since a hunt may stay open for a day."""

    def foresee(self, recording: Recording, match: Match[Any], before: Game | None) -> Match[Any]:
        connection, server_id = recording.connection, match.place.server_id
        if not (server_id and recording.boards_allowed and isinstance(before, Hunt)):
            return match
        hunt: Hunt = match.game
        new = {
            row: seat
            for row, (seat, find) in hunt.finders.items()
            if row not in before.finders or before.finders[row][1] != find
        }
        if new and (server := servers.get(connection, server_id)).boards:
            week = {"board_set_id": server.board_set_id, "monday": server.monday(recording.now)}
            for row, seat in new.items():
                theirs = week | {"player_id": seat.player_id}
                find = {"match_id": match.id, "points": points_for(row), "name": seat.name}
                put(connection, finds, [theirs | find])
                renamed = update(finds).filter_by(**theirs).where(finds.c.name != seat.name)
                connection.execute(renamed.values(name=seat.name))
        return match

    def record(self, recording: Recording, match: Match[Any], server: Server | None) -> Match[Any]:
        connection, channel_id = recording.connection, match.place.channel_id
        hunt: Hunt = match.game
        here = {"board_set_id": server.board_set_id if server else 0, "channel_id": channel_id}
        run = connection.scalar(select(channels.c.run).filter_by(**here)) or 0
        latest = {
            "run": run + 1 if hunt.is_cleared else 0,
            "twist": hunt.rack.twist and hunt.rack.twist.value,
            "player_id": hunt.seats[-1].player_id if hunt.alone else None,
        }
        if not hunt.alone or latest["player_id"]:
            put(connection, channels, [here | latest])
        if server and server.hunt_channel_id == channel_id:
            this_server = update(servers.table).filter_by(id=server.id)
            connection.execute(this_server.values(hunt_due_at=recording.now + BETWEEN_RACKS))
        return replace(match, game=replace(hunt, run=run), friendly=Friendly.NOT_A_CONTEST)


def last_twist(connection: Connection, server: Server, channel_id: int) -> Twist | None:
    here = {"board_set_id": server.board_set_id, "channel_id": channel_id}
    name = connection.scalar(select(channels.c.twist).filter_by(**here))
    return Twist(name) if name else None


def ranking(server: Server, monday: date) -> Ranking:
    week = {"board_set_id": server.board_set_id, "monday": monday}
    totals = (
        select(
            finds.c.player_id, func.sum(finds.c.points).label("total"), func.count().label("rows")
        )
        .filter_by(**week)
        .group_by(finds.c.player_id)
        .subquery()
        .c
    )
    name = select(finds.c.name).filter_by(player_id=totals.player_id, **week).limit(1)
    return Ranking(
        true(),
        totals.total,
        totals.player_id,
        name.scalar_subquery(),
        totals.rows,
        barred_in=server.id,
    )


def prune(connection: Connection, now: datetime) -> None:
    connection.execute(delete(finds).where(finds.c.monday <= (now - FINDS_KEPT).date()))


def _export(connection: Connection, player_id: int) -> Export:
    found = rows_of(connection, select(finds).filter_by(player_id=player_id))
    runs = select(*channels.c["channel_id", "run", "twist"]).filter_by(player_id=player_id)
    sections = {
        "hunt_points": servers.rows_for_export(connection, found),
        "hunt_runs": rows_of(connection, runs),
    }
    return {name: rows for name, rows in sections.items() if rows}


DATA_OWNER = DataOwner(
    (finds, channels),
    _export,
    forget=lambda connection, id, now: erase(connection, finds, channels, player_id=id),
    remove_from_boards=lambda connection, board_set_id, player_id: erase(
        connection, finds, board_set_id=board_set_id, player_id=player_id
    ),
    boards=(finds, channels),
)
