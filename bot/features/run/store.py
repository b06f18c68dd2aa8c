"""Each day's course, people's runs, and the board of the day's run."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    Row,
    Table,
    Text,
    delete,
    func,
    select,
    update,
)

from bot.database.columns import Moment, counts, key, metadata
from bot.database.dialects import insert_new, lock
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.run.rules import mistakes
from bot.features.run.rules.course import RACKS, Course
from bot.features.run.rules.run import NEVER, Run
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.days import closes_at
from bot.play.game import Game, State
from bot.play.json_fields import JsonFields
from bot.play.match import Match
from bot.play.seat import Seat
from bot.play.store import LoggedMove
from bot.standings.day_boards import Day, DayBoard
from bot.standings.erased_tries import ErasedTries

MOST_UNFINISHED = 10
"""How many of a person's unfinished practice runs are kept."""

_A_RACK = 10**7
"""A run ranks by the racks that it cleared, and then by its score, which is always below this."""

BOARD = DayBoard("run_", points=lambda merit: merit % _A_RACK)

courses = Table(
    "run_courses",
    metadata,
    key("number"),
    Column("language", Text, primary_key=True),
    Column("details", Text, nullable=False),
)

runs = Table(
    "runs",
    metadata,
    key("id"),
    Column("player_id", BigInteger, nullable=False),
    Column("number", Integer),  # The day. Null for practice.
    Column("language", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("details", Text, nullable=False),  # The fields that `Run` adds to `Game`, as JSON.
    *counts("cleared", "score"),
    Column("merit", Integer),  # What the run ranks by, from the words played before its day closed.
    Column("moves", Text, nullable=False),  # The requests' ids, with spaces between.
    Column("played_at", Moment, nullable=False),
    Index("runs_by_person", "player_id", "number"),
    Index("runs_by_age", "played_at"),
)

shares = Table(
    "run_shares",
    metadata,
    *map(key, ("player_id", "run_id", "channel_id")),
    Column("server_id", BigInteger),
    Column("request_id", BigInteger, nullable=False),
    Index("run_shares_by_server", "server_id"),
)

IS_OPEN = runs.c.state == State.OPEN.value


class RunRecord(NamedTuple):
    played: int
    won: int
    best_score: int | None


@dataclass(frozen=True)
class RunStore:
    json_fields: JsonFields
    erased: ErasedTries

    def course(self, connection: Connection, day: Day) -> Course | None:
        details = connection.scalar(select(courses.c.details).filter_by(**day._asdict()))
        return Course(**self.json_fields.load(details, Course)) if details else None

    def keep_course(self, connection: Connection, day: Day, course: Course) -> Course:
        """Store a day's course and return it, or return the one that was stored first."""
        row = day._asdict() | {"details": self.json_fields.dump(course)}
        connection.execute(insert_new(connection, courses), row)
        return self.course(connection, day) or course

    def where(self, connection: Connection, *wanted: ColumnElement[bool]) -> list[Run]:
        """Return runs, the last played first."""
        query = select(runs).where(*wanted).order_by(runs.c.played_at.desc(), runs.c.id.desc())
        return list(map(self._run_of, connection.execute(query)))

    def get(self, connection: Connection, player_id: int, run_id: int) -> Run:
        found = self.where(connection, runs.c.id == run_id, runs.c.player_id == player_id)
        if not found:
            raise mistakes.NoSuchRun
        return found[0]

    def left_unfinished(self, connection: Connection, player_id: int, day: Day) -> Run | None:
        """Return a player's run of an earlier day, if it is open and they have begun none since."""
        c = runs.c
        theirs = c.player_id == player_id, c.language == day.language
        last = connection.scalar(select(func.max(c.number)).where(*theirs))
        if last is None or last >= day.number:
            return None
        found = self.where(connection, *theirs, c.number == last, IS_OPEN)
        return next((run for run in found if run.score), None)

    def another_open(self, connection: Connection, player_id: int, run_id: int) -> Run | None:
        """Return the open run that a player last played a word in, apart from this one."""
        c = runs.c
        query = select(runs).where(c.player_id == player_id, c.id != run_id, c.score > 0, IS_OPEN)
        row = connection.execute(query.order_by(c.played_at.desc()).limit(1)).first()
        return self._run_of(row) if row else None

    def begin_practice(self, connection: Connection, request: Request, new: Run) -> Run:
        c = runs.c
        lock(connection, request.author.id)
        unfinished = select(c.id).where(
            c.player_id == request.author.id, c.number.is_(None), IS_OPEN
        )
        least_missed_last = unfinished.order_by((c.score > 0).desc(), c.played_at.desc())
        surplus = connection.scalars(least_missed_last.offset(MOST_UNFINISHED - 1)).all()
        connection.execute(delete(runs).where(c.id.in_(surplus), c.id != new.id))
        return self._insert(connection, request, new)

    def begin_day(self, connection: Connection, request: Request, new: Run, again: bool) -> Run:
        """Return the player's latest attempt at the day, or else store the new one.

        With `again`, an attempt that is finished does not serve.
        """
        assert new.day
        player_id, day, c = request.author.id, Day(new.day, new.course.language), runs.c
        lock(connection, player_id)
        theirs = c.player_id == player_id, c.number == day.number, c.language == day.language
        attempts = self.where(connection, *theirs)
        run = next(iter(attempts), None)
        if run is None or (again and not run.is_open):
            is_first = not attempts and not self.erased.has(connection, player_id, *day)
            run = self._insert(connection, request, replace(new, ranked=is_first))
        merit = connection.scalar(select(func.max(c.merit)).where(*theirs))
        self._rank(connection, request, day, merit)
        return run

    def save(self, connection: Connection, request: Request, run: Run, now: datetime) -> None:
        changes = self._row_of(run, now)
        if run.day and run.ranked and now < closes_at(run.day):
            changes["merit"] = merit = run.cleared * _A_RACK + min(run.score, _A_RACK - 1)
            self._rank(connection, request, Day(run.day, run.course.language), merit)
        connection.execute(update(runs).filter_by(id=run.id).values(changes))

    def _rank(self, connection: Connection, request: Request, day: Day, merit: int | None) -> None:
        """Put the author's one result for the day on this server's board, and update the others."""
        if request.place.server_id:
            BOARD.enter(connection, self.erased, request.place.server_id, day, request.author)
        BOARD.rank(connection, day, request.author.id, merit, (merit or 0) // _A_RACK)

    def _insert(self, connection: Connection, request: Request, run: Run) -> Run:
        fixed = {"id": run.id, "player_id": request.author.id, "number": run.day}
        blank = {"language": run.course.language, "moves": ""}
        connection.execute(
            insert_new(connection, runs), fixed | blank | self._row_of(run, request.sent_at)
        )
        return self.get(connection, request.author.id, run.id)

    def _row_of(self, run: Run, now: datetime) -> dict[str, Any]:
        return {
            "state": run.state.value,
            "details": self.json_fields.dump(run, Game),
            "cleared": run.cleared,
            "score": run.score,
            "played_at": now,
        }

    def _run_of(self, row: Row[Any]) -> Run:
        details = self.json_fields.load(row.details, Run, Game)
        return Run(
            seats=(Seat(row.player_id, ""),),
            closes_at=NEVER,
            state=State(row.state),
            stage=len(details["legs"]) - 1,
            **details,
        )

    @property
    def data_owner(self) -> DataOwner:
        return DataOwner(
            (courses, runs, shares, *BOARD.tables),
            _export,
            self._forget,
            remove_from_boards=partial(BOARD.keep_off, self.erased),
            boards=BOARD.tables,
            purge_some=lambda connection, id: delete_some(
                connection, shares, shares.c.server_id == id
            ),
        )

    def _forget(self, connection: Connection, player_id: int, now: datetime) -> None:
        self.erased.add_still_ranked(connection, runs, player_id, now)
        erase(connection, runs, shares, player_id=player_id)
        BOARD.remove(connection, player_id=player_id)


@dataclass(frozen=True)
class RunStorage:
    """The runtime's storage for one of the author's runs."""

    store: RunStore
    request: Request
    run_id: int

    @property
    def id(self) -> int:
        return self.request.author.id

    def load(self, connection: Connection, now: datetime) -> Match[Run]:
        run = self.store.get(connection, self.id, self.run_id)
        run = run.with_seat(0, name=self.request.author.name)
        return Match(self.id, self.request.place, run.course.language, run)

    def save(
        self, connection: Connection, match: Match[Run], before: Match[Run], now: datetime
    ) -> None:
        self.store.save(connection, self.request, match.game, now)

    def is_logged(self, connection: Connection, request_id: int) -> bool:
        moves = connection.scalar(select(runs.c.moves).filter_by(id=self.run_id))
        return str(request_id) in (moves or "").split()

    def log(self, connection: Connection, move: LoggedMove) -> None:
        with_move = runs.c.moves + f" {self.request.id}"
        connection.execute(update(runs).filter_by(id=self.run_id).values(moves=with_move))


def record(connection: Connection, player: Person) -> RunRecord:
    c = runs.c
    counted = select(func.count(), func.count().filter(c.cleared == RACKS), func.max(c.score))
    return RunRecord(
        *connection.execute(counted.where(c.player_id == player.id, c.score > 0)).one()
    )


def played_on(connection: Connection, day: date) -> int:
    start, end = (datetime.combine(day, at, UTC) for at in (time.min, time.max))
    return connection.scalar(select(func.count()).where(runs.c.played_at.between(start, end))) or 0


def _export(connection: Connection, player_id: int) -> Export:
    """An open run's racks and offers are still secret, so only its words and jokers are given."""
    theirs = []
    for row in connection.execute(select(runs).filter_by(player_id=player_id)):
        run, details = row._asdict(), json.loads(row.details)
        del run["details"]
        dealt = zip(details["legs"], details["course"]["racks"], strict=False)
        is_open = row.state == State.OPEN
        legs = [leg | {"rack": None if is_open else rack["tiles"]} for leg, rack in dealt]
        theirs.append(run | {"racks": legs})
    sections = {
        "runs": theirs,
        "run_boards": BOARD.export(connection, player_id),
        "run_shares": rows_of(connection, select(shares).filter_by(player_id=player_id)),
    }
    return {name: rows for name, rows in sections.items() if rows}
