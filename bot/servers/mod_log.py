"""What each server's moderators have done."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Index, Table, Text, select, update

from bot.database.columns import Moment, key, metadata
from bot.database.dialects import insert_new
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, rows_of
from bot.messaging.people import Person
from bot.messaging.request import Request

table = Table(
    "mod_log",
    metadata,
    key("server_id"),
    key("request_id"),
    Column("deed", Text, nullable=False),
    Column("done_at", Moment, nullable=False),
    Column("moderator_id", BigInteger),
    Column("moderator_name", Text, nullable=False),
    Column("player_id", BigInteger),
    Column("player_name", Text, nullable=False),
    Column("game_id", BigInteger),
    Index("mod_log_by_moderator", "moderator_id"),
    Index("mod_log_by_person", "player_id"),
)


class ModAction(StrEnum):
    """What a moderator did. The values are stored in the database."""

    REVIEW = "review"
    BAR = "bar"
    UNBAR = "unbar"
    RESET = "reset"
    VOID = "void"
    CANCEL = "cancel"
    RESET_ALL = "reset all"


class Entry(NamedTuple):
    action: ModAction
    done_at: datetime
    moderator: Person | None
    """None once the moderator's data has been erased. The same goes for `player`."""
    player: Person | None
    game_id: int | None


def note(
    connection: Connection,
    request: Request,
    action: ModAction,
    player: Person | None = None,
    game_id: int | None = None,
) -> None:
    row = {
        "server_id": request.place.server_id,
        "request_id": request.id,
        "deed": action.value,
        "done_at": request.sent_at,
        "moderator_id": request.author.id,
        "moderator_name": request.author.name,
        "player_id": player and player.id,
        "player_name": player.name if player else "",
        "game_id": game_id,
    }
    connection.execute(insert_new(connection, table), row)


def has(connection: Connection, request: Request) -> bool:
    """Return whether this request is already logged, by this process or another."""
    its = select(table.c.deed).filter_by(server_id=request.place.server_id, request_id=request.id)
    return connection.scalar(its) is not None


def latest(connection: Connection, server_id: int, skipped: int, most: int) -> list[Entry]:
    query = select(table).filter_by(server_id=server_id).order_by(table.c.request_id.desc())
    return [
        Entry(
            ModAction(row.deed),
            row.done_at,
            Person(row.moderator_id, row.moderator_name) if row.moderator_id else None,
            Person(row.player_id, row.player_name) if row.player_id else None,
            row.game_id,
        )
        for row in connection.execute(query.offset(skipped).limit(most))
    ]


def _export(connection: Connection, player_id: int) -> Export:
    """Return the actions by and against a person, without naming the other party."""
    actions = select(*table.c["server_id", "deed", "done_at"])
    sections = {
        "moderation_by_you": rows_of(connection, actions.filter_by(moderator_id=player_id)),
        "moderation_of_you": rows_of(connection, actions.filter_by(player_id=player_id)),
    }
    return {name: rows for name, rows in sections.items() if rows}


def _forget(connection: Connection, player_id: int, _: datetime) -> None:
    for side in ("moderator", "player"):
        theirs = update(table).where(table.c[f"{side}_id"] == player_id)
        connection.execute(theirs.values({f"{side}_id": None, f"{side}_name": ""}))


DATA_OWNER = DataOwner(
    (table,),
    _export,
    _forget,
    purge_some=lambda connection, id: delete_some(connection, table, table.c.server_id == id),
)
