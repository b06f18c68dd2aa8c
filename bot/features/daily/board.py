"""Who is on a server's board for a puzzle. Reading a board costs the same however many play."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlalchemy import (
    Column,
    Connection,
    Index,
    Integer,
    Row,
    Select,
    Table,
    Text,
    and_,
    delete,
    func,
    select,
    update,
)

from bot.database.columns import board_set_key, counts, key, metadata
from bot.database.dialects import put, upsert_adding
from bot.features.daily.rules.attempt import streak_of
from bot.features.daily.rules.puzzle import Puzzle
from bot.messaging.people import Person
from bot.servers import store as servers
from bot.servers.boards import Ranking, Tally
from bot.servers.server import Server
from bot.standings import season_points

entries = Table(
    "entries",
    metadata,
    board_set_key(),
    key("number"),
    Column("language", Text, primary_key=True),
    key("player_id"),
    Column("name", Text, nullable=False),
    Column("merit", Integer),  # Null until they have played a ranked word.
    Index("entries_by_person", "player_id"),
    Index("entries_by_merit", "board_set_id", "number", "language", "merit", "player_id"),
)

tallies = Table(
    "tallies",
    metadata,
    board_set_key(),
    key("number"),
    Column("language", Text, primary_key=True),
    key("merit"),
    *counts("players"),
)

_TALLIED = ("board_set_id", "number", "language", "merit")
_SOLVED = 1000
"""The lowest `merit_of` a score of 100."""


def merit_of(score: int, tries: int) -> int | None:
    """Return what a result ranks by: its score, and then how few tries it took. It is stored."""
    return 10 * score + 9 - tries if tries else None


def enter(connection: Connection, board_set_id: int, puzzle: Puzzle, person: Person) -> None:
    """Give a person a line on a server's board. The line shows once they have a ranked word."""
    row = {"number": puzzle.number, "language": puzzle.language, "player_id": person.id}
    put(connection, entries, [row | {"board_set_id": board_set_id, "name": person.name}])


def rank(
    connection: Connection, puzzle: Puzzle, player_id: int, merit: int | None, now: datetime
) -> None:
    """Give a person's lines in every server their one result. The caller has locked the person."""
    theirs = {"player_id": player_id, "number": puzzle.number, "language": puzzle.language}
    stale = select(*entries.c[_TALLIED]).filter_by(**theirs)
    if rows := connection.execute(stale.where(entries.c.merit.is_distinct_from(merit))).all():
        connection.execute(update(entries).filter_by(**theirs).values(merit=merit))
        _tally(connection, rows, [(*row[:-1], merit) for row in rows])
        for row in rows if merit and merit >= _SOLVED else ():
            _award(connection, theirs | {"board_set_id": row.board_set_id}, now)


def _award(connection: Connection, entry: dict[str, Any], now: datetime) -> None:
    server = servers.with_board_set(connection, entry["board_set_id"])
    if server and server.boards:
        name = connection.execute(select(entries.c.name).filter_by(**entry)).scalar_one()
        earned = season_points.for_daily(Person(entry["player_id"], name), entry["number"])
        season_points.award(connection, server, entry["number"], earned, now)


def remove(connection: Connection, **whose: int) -> None:
    theirs = delete(entries).filter_by(**whose).returning(*entries.c[_TALLIED])
    _tally(connection, connection.execute(theirs).all(), [])


def latest_ranked(
    connection: Connection, board_set_id: int, player_id: int
) -> list[tuple[int, str]]:
    """Return the number and language of each result of a person's last day on a server's boards."""
    c = entries.c
    theirs = c.player_id == player_id, c.board_set_id == board_set_id, c.merit.is_not(None)
    last = connection.scalar(select(func.max(c.number)).where(*theirs))
    query = select(c.number, c.language).where(*theirs, c.number == last)
    return [(row.number, row.language) for row in connection.execute(query)]


def was_played(connection: Connection, server: Server, number: int) -> bool:
    return connection.scalar(_days_played(server).where(tallies.c.number == number)) is not None


def streak(connection: Connection, server: Server, today: int) -> int:
    return streak_of(connection.scalars(_days_played(server)), today).current


def ranking(server: Server, number: int, language: str) -> Ranking:
    def this_board(table: Table) -> Any:
        c = table.c
        return and_(
            c.board_set_id == server.board_set_id, c.number == number, c.language == language
        )

    c = entries.c
    return Ranking(
        this_board(entries),
        c.merit,
        c.player_id,
        c.name,
        rounds=9 - c.merit % 10,
        points=c.merit // 10,
        tally=Tally(this_board(tallies), tallies.c.merit, tallies.c.players),
        barred_in=server.id,
    )


def _days_played(server: Server) -> Select[int]:
    c = tallies.c
    return select(c.number).distinct().where(c.board_set_id == server.board_set_id, c.players > 0)


def _tally(
    connection: Connection, gone: Iterable[Row[*tuple[Any, ...]]], come: Iterable[tuple[Any, ...]]
) -> None:
    changes = Counter(each for each in come if each[-1] is not None)
    changes.subtract(tuple(each) for each in gone if each[-1] is not None)
    rows = [
        dict(zip(_TALLIED, where, strict=True), players=players)
        for where, players in sorted(changes.items())
    ]
    upsert_adding(connection, tallies, rows)
