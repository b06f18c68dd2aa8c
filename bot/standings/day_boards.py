"""A server's board for one day of a game that is the same for everybody.

A person has one result a day, which shows in each server where they open the game. Reading a board
costs the same however many play.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    Row,
    Table,
    Text,
    and_,
    delete,
    func,
    select,
    update,
)

from bot.database.columns import board_set_key, count_from_zero, counts, key, metadata
from bot.database.dialects import lock, put, upsert_adding
from bot.database.personal_data import rows_of
from bot.messaging.people import Person
from bot.servers import store as servers
from bot.servers.boards import Ranking, Tally
from bot.servers.server import Server
from bot.standings.erased_tries import ErasedTries

_TALLIED = ("board_set_id", "number", "language", "merit")


class Day(NamedTuple):
    number: int
    language: str


class DayBoard:
    """Declares a game's two tables. `points` turns the stored merit into the score that shows."""

    def __init__(
        self, prefix: str, points: Callable[[ColumnElement[int]], ColumnElement[int]]
    ) -> None:
        def day() -> tuple[Column[Any], ...]:
            return board_set_key(), key("number"), Column("language", Text, primary_key=True)

        self._points = points
        self.entries = Table(
            f"{prefix}entries",
            metadata,
            *day(),
            key("player_id"),
            Column("name", Text, nullable=False),
            Column("merit", Integer),  # Null until the person has played a ranked word.
            count_from_zero("steps"),  # Shown beside the score: tries used, or racks cleared.
            Index(f"{prefix}entries_by_person", "player_id"),
            Index(f"{prefix}entries_by_merit", *_TALLIED, "player_id"),
        )
        self.tallies = Table(f"{prefix}tallies", metadata, *day(), key("merit"), *counts("players"))

    @property
    def tables(self) -> tuple[Table, Table]:
        return self.entries, self.tallies

    def enter(
        self, connection: Connection, erased: ErasedTries, server_id: int, day: Day, person: Person
    ) -> None:
        """Give a person a line on a server's board. The line shows once they are ranked."""
        lock(connection, server_id)
        board_set_id = servers.get(connection, server_id).board_set_id
        if not erased.has(connection, person.id, day.number, day.language, board_set_id):
            line = {"board_set_id": board_set_id, "player_id": person.id, "name": person.name}
            put(connection, self.entries, [day._asdict() | line])

    def rank(
        self, connection: Connection, day: Day, player_id: int, merit: int | None, steps: int
    ) -> Sequence[Row[*tuple[Any, ...]]]:
        """Give a locked person's lines their one result. Return the lines whose merit changed."""
        c, theirs = self.entries.c, day._asdict() | {"player_id": player_id}
        lines = connection.execute(select(*c[_TALLIED], c.steps, c.name).filter_by(**theirs)).all()
        if any((line.merit, line.steps) != (merit, steps) for line in lines):
            changing = update(self.entries).filter_by(**theirs)
            connection.execute(changing.values(merit=merit, steps=steps))
        stale = [line for line in lines if line.merit != merit]
        gone = [line[: len(_TALLIED)] for line in stale]
        self._tally(connection, gone, [(*each[:-1], merit) for each in gone])
        return stale

    def remove(self, connection: Connection, **whose: int) -> None:
        theirs = delete(self.entries).filter_by(**whose).returning(*self.entries.c[_TALLIED])
        self._tally(connection, map(tuple, connection.execute(theirs).all()), [])

    def keep_off(
        self, erased: ErasedTries, connection: Connection, board_set_id: int, player_id: int
    ) -> None:
        """Take a person off a server's boards, and keep their latest results from coming back."""
        c = self.entries.c
        theirs = c.player_id == player_id, c.board_set_id == board_set_id, c.merit.is_not(None)
        last = connection.scalar(select(func.max(c.number)).where(*theirs))
        latest = select(c.number, c.language).where(*theirs, c.number == last)
        for number, language in connection.execute(latest).all():
            erased.add(connection, player_id, number, language, board_set_id)
        self.remove(connection, board_set_id=board_set_id, player_id=player_id)

    def export(self, connection: Connection, player_id: int) -> list[dict[str, Any]]:
        columns = self.entries.c["board_set_id", "number", "player_id", "name"]
        theirs = rows_of(connection, select(*columns).filter_by(player_id=player_id))
        return servers.rows_for_export(connection, theirs)

    def days_played(self, connection: Connection, server: Server) -> set[int]:
        c = self.tallies.c
        played = c.board_set_id == server.board_set_id, c.players > 0
        return set(connection.scalars(select(c.number).distinct().where(*played)))

    def ranking(self, server: Server, day: Day) -> Ranking:
        def this_board(table: Table) -> ColumnElement[bool]:
            wanted = day._asdict() | {"board_set_id": server.board_set_id}
            return and_(*(table.c[name] == value for name, value in wanted.items()))

        c, tallied = self.entries.c, self.tallies.c
        return Ranking(
            this_board(self.entries),
            c.merit,
            c.player_id,
            c.name,
            rounds=c.steps,
            points=self._points(c.merit),
            tally=Tally(this_board(self.tallies), tallied.merit, tallied.players),
            barred_in=server.id,
        )

    def _tally(
        self,
        connection: Connection,
        gone: Iterable[tuple[Any, ...]],
        come: Iterable[tuple[Any, ...]],
    ) -> None:
        changes = Counter(each for each in come if each[-1] is not None)
        changes.subtract(each for each in gone if each[-1] is not None)
        rows = [
            dict(zip(_TALLIED, where, strict=True), players=players)
            for where, players in sorted(changes.items())
        ]
        upsert_adding(connection, self.tallies, rows)
