"""Reading the seasons' boards, and who holds the champion's role."""

import secrets
from dataclasses import dataclass
from datetime import date, datetime
from functools import partial
from math import ceil

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Table,
    bindparam,
    exists,
    func,
    literal,
    select,
    update,
)

from bot.database.columns import key, metadata
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.hosting.keyed_hash import KeyedHash
from bot.messaging import outbox
from bot.messaging.outbox import Item
from bot.messaging.people import Person, Place
from bot.servers import bars
from bot.servers import store as servers
from bot.servers.boards import PAGE_SIZE, Line, Page, Ranking
from bot.servers.server import Server, month_before
from bot.standings.season_points import awards, months, oldest_open

GIVE, TAKE = "give role", "take role"

holders = Table(
    "role_holders",
    metadata,
    key("server_id"),
    key("player_id"),
    Column("role_id", BigInteger, nullable=False),
    Index("role_holders_by_person", "player_id"),
)

_ON_THE_BOARD = (
    months.c.board_set_id == bindparam("board_set"),
    months.c.month == bindparam("month"),
    months.c.player_id.not_in(bars.ids_in(bindparam("server"))),
)
_MOST_POINTS = (
    select(months.c.points).where(*_ON_THE_BOARD).order_by(months.c.points.desc()).limit(1)
)
_CHAMPIONS = (
    select(*months.c["player_id", "name", "points"])
    .where(*_ON_THE_BOARD, months.c.points == _MOST_POINTS.correlate(None).scalar_subquery())
    .order_by(months.c.player_id.desc())
)


@dataclass(frozen=True)
class Crown:
    month: date
    champions: list[Person]
    """Those who shared first place. One who has had their data erased has a negative id."""
    points: int


def ranking(server: Server, month: date) -> Ranking:
    c = months.c
    scope = (c.board_set_id == server.board_set_id) & (c.month == month)
    return Ranking(scope, c.points, c.player_id, c.name, literal(0), barred_in=server.id)


def crown_of(connection: Connection, server: Server, month: date) -> Crown | None:
    """Return a month's champions, read from the board so that a void or a bar changes them."""
    here = {"board_set": server.board_set_id, "server": server.id, "month": month}
    rows = connection.execute(_CHAMPIONS, here).all()
    first = [Person(row.player_id, row.name) for row in rows]
    return Crown(month, first, rows[0].points) if rows else None


def crowns(connection: Connection, server: Server, before: date) -> list[Crown]:
    """Return the hall of fame, the latest first."""
    first = connection.scalar(
        select(func.min(months.c.month)).filter_by(board_set_id=server.board_set_id)
    )
    found, month = [], before
    while first and (month := month_before(month)) >= first:
        found.append(crown_of(connection, server, month))
    return list(filter(None, found))


@dataclass(frozen=True)
class HallOfFame:
    server: Server
    this_month: date

    def page(self, connection: Connection, number: int, own_key: int | None) -> Page:
        lines = [
            Line(1, champion.name, crown.points, 0, month=crown.month)
            for crown in crowns(connection, self.server, self.this_month)
            for champion in crown.champions
        ]
        pages = ceil(len(lines) / PAGE_SIZE)
        number = max(1, min(number, pages))
        return Page(lines[(number - 1) * PAGE_SIZE : number * PAGE_SIZE], number, pages, None)


def titles(connection: Connection, server: Server, player_id: int, before: date) -> list[date]:
    """Return the months that a player won, the latest first."""
    c, others = months.c, months.alias().c
    outdone = exists().where(
        others.board_set_id == c.board_set_id,
        others.month == c.month,
        others.points > c.points,
        others.player_id.not_in(bars.ids_in(server.id)),
    )
    theirs = select(c.month).filter_by(player_id=player_id, board_set_id=server.board_set_id)
    won = theirs.where(c.month < before, ~outdone).order_by(c.month.desc())
    return list(connection.scalars(won))


def standing(connection: Connection, server: Server, player_id: int, month: date) -> Line | None:
    theirs = select(months).filter_by(
        board_set_id=server.board_set_id, month=month, player_id=player_id
    )
    if (row := connection.execute(theirs).first()) is None:
        return None
    return Line(ranking(server, month).place(connection, row.points), row.name, row.points, 0)


def role_change(topic: str, server_id: int, player_id: int, role_id: int, now: datetime) -> Item:
    """Return an outbox item that gives or takes a role. Its channel id holds the role's id."""
    return Item(topic, player_id, Place(role_id, server_id), now)


def role_held(connection: Connection, server_id: int, player_id: int) -> int | None:
    theirs = select(holders.c.role_id).filter_by(server_id=server_id, player_id=player_id)
    role_id: int | None = connection.scalar(theirs)
    return role_id


def _export(connection: Connection, player_id: int) -> Export:
    earned = select(*awards.c["board_set_id", "month", "source_id", "points"])
    sections = {
        name: servers.rows_for_export(
            connection, rows_of(connection, query.filter_by(player_id=player_id))
        )
        for name, query in (("seasons", select(months)), ("season_points", earned))
    }
    sections["champion_roles"] = rows_of(connection, select(holders).filter_by(player_id=player_id))
    return {name: rows for name, rows in sections.items() if rows}


def _forget(keyed_hash: KeyedHash, connection: Connection, player_id: int, now: datetime) -> None:
    board_set_ids = select(months.c.board_set_id).filter_by(player_id=player_id).distinct()
    for board_set_id in connection.scalars(board_set_ids).all():
        server = servers.with_board_set(connection, board_set_id)
        if server and not bars.has(connection, keyed_hash, server.id, player_id):
            _leave_titles(connection, server, player_id, now)
    held = connection.execute(select(holders).filter_by(player_id=player_id))
    losses = [role_change(TAKE, row.server_id, player_id, row.role_id, now) for row in held]
    outbox.put(connection, now, *losses)
    erase(connection, awards, months, holders, player_id=player_id)


def _leave_titles(connection: Connection, server: Server, player_id: int, now: datetime) -> None:
    """Keep a forgotten champion's titles without a name, so that no runner-up inherits one."""
    for month in titles(connection, server, player_id, server.month(now)):
        theirs = {"board_set_id": server.board_set_id, "month": month, "player_id": player_id}
        nobody = -1 - secrets.randbits(62)
        connection.execute(update(months).filter_by(**theirs).values(player_id=nobody, name=""))
        if month >= oldest_open(server, now):  # A void can still change this month.
            connection.execute(update(awards).filter_by(**theirs).values(player_id=nobody))


def data_owner(keyed_hash: KeyedHash) -> DataOwner:
    return DataOwner(
        (awards, months, holders),
        _export,
        partial(_forget, keyed_hash),
        remove_from_boards=lambda connection, board_set_id, id: erase(
            connection, awards, months, board_set_id=board_set_id, player_id=id
        ),
        boards=(awards, months),
        purge_some=lambda connection, id: delete_some(
            connection, holders, holders.c.server_id == id
        ),
    )
