"""Leaderboards: how a feature declares one, and how its rows are ranked a page at a time."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from datetime import date
from math import ceil
from typing import Any, NamedTuple, Protocol

from sqlalchemy import ColumnElement, Connection, func, select

from bot.language.catalogue import Language
from bot.messaging.markup import Usage
from bot.messaging.request import Request
from bot.servers import bars
from bot.servers.server import Server

PAGE_SIZE = 10

Hidden = dict[int, int]
"""Each barred person's id, with the value that they would rank by."""


class Line(NamedTuple):
    place: int
    name: str
    points: int
    """Such as a rating, wins, words beaten, or a daily score."""
    rounds: int
    """Such as rounds played, or tries taken."""
    ties: int = 0
    month: date | None = None
    """Shown instead of the place, on a board that lists months."""


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    number: int
    pages: int
    own: Line | None
    """The asker's own line, even if it is on another page."""


class Pages(Protocol):
    def page(self, connection: Connection, number: int, own_key: int | None) -> Page: ...


class Tally(NamedTuple):
    """A maintained table of how many rows have each value, which saves counting them."""

    scope: ColumnElement[bool]
    by: ColumnElement[int]
    rows: ColumnElement[int]


@dataclass(frozen=True)
class Ranking:
    """A query for the rows that match `scope`, ranked from the highest value of `by`."""

    scope: ColumnElement[bool]
    by: ColumnElement[int]
    """The value to rank by. A null leaves the row unranked, and is allowed only with a `tally`."""
    key: ColumnElement[Any]
    """Identifies the row's player or word, and orders rows that tie."""
    name: ColumnElement[str]
    rounds: ColumnElement[int]
    points: ColumnElement[int] | None = None
    """The value to show, if that is not `by`."""
    ties: ColumnElement[int] | None = None
    tally: Tally | None = None

    barred_in: int | None = None
    """For a ranking of people, the server whose bars hide some of them."""

    page_size: int = PAGE_SIZE

    def page(self, connection: Connection, number: int, own_key: int | None) -> Page:
        """Return a page, or the nearest one that exists."""
        hidden = self._hidden(connection)
        pages = ceil(self._count(connection, hidden) / self.page_size)
        number = max(1, min(number, pages))
        skipped = (number - 1) * self.page_size
        in_order = self._in_order(connection, hidden, skipped)
        rows = self._rows(connection, [key for _, key in in_order])

        lines: list[Line] = []
        place_of = {rows[0][0]: self._place(connection, hidden, rows[0][0])} if rows else {}
        for position, (ranking, _, *shown) in enumerate(rows, skipped + 1):
            lines.append(Line(place_of.setdefault(ranking, position), *shown))
        askers = [own_key] if own_key and own_key not in hidden else []
        own = [
            Line(self._place(connection, hidden, ranking), *shown)
            for ranking, _, *shown in self._rows(connection, askers)
        ]
        return Page(lines, number, pages, next(iter(own), None))

    def place(self, connection: Connection, ranking: int) -> int:
        return self._place(connection, self._hidden(connection), ranking)

    def size(self, connection: Connection) -> int:
        return self._count(connection, self._hidden(connection))

    def sharing_first(self, connection: Connection) -> int:
        hidden = self._hidden(connection)
        best = next((ranking for ranking, _ in self._in_order(connection, hidden, 0)), None)
        return self._count(connection, hidden, lambda by: by == best)

    def _in_order(
        self, connection: Connection, hidden: Hidden, skipped: int
    ) -> list[tuple[Any, ...]]:
        """Return the ranking value and the key of each row on a page.

        They come from the index alone, so skipping to a late page reads no other rows. The barred
        are left out afterwards: testing each skipped row for a bar took three times as long.
        """
        ranked = select(self.by, self.key).where(self.scope, self.by.is_not(None))
        in_order = ranked.order_by(self.by.desc(), self.key.desc()).offset(skipped)
        found = list(map(tuple, connection.execute(in_order.limit(self.page_size + len(hidden)))))
        passed = sum((ranking, key) > found[0] for key, ranking in hidden.items()) if found else 0
        return [row for row in found if row[1] not in hidden][passed : passed + self.page_size]

    def _hidden(self, connection: Connection) -> Hidden:
        barred = connection.scalars(bars.ids_in(self.barred_in)).all() if self.barred_in else []
        return {key: ranking for ranking, key, *_ in self._rows(connection, barred)}

    def _place(self, connection: Connection, hidden: Hidden, ranking: int) -> int:
        return 1 + self._count(connection, hidden, lambda by: by > ranking)

    def _rows(self, connection: Connection, keys: Sequence[Any]) -> list[tuple[Any, ...]]:
        if not keys:
            return []
        points = self.by if self.points is None else self.points
        ties = () if self.ties is None else (self.ties,)
        query = select(self.by, self.key, self.name, points, self.rounds, *ties)
        rows = connection.execute(query.where(self.scope, self.key.in_(keys)))
        # Sorted here: ORDER BY would make SQLite scan the ranking's index for the keys.
        return sorted((tuple(row) for row in rows if row[0] is not None), reverse=True)

    def _count(
        self, connection: Connection, hidden: Hidden, wanted: Callable[[Any], Any] = lambda by: True
    ) -> int:
        """Count the visible rows that pass `wanted`, which must take a column or a number."""
        if tally := self.tally:
            query = select(func.sum(tally.rows)).where(tally.scope, wanted(tally.by))
        else:
            query = select(func.count()).where(self.scope, wanted(self.by))
        return int(connection.scalar(query) or 0) - sum(map(wanted, hidden.values()))


@dataclass(frozen=True)
class Leaderboard:
    """A board that a feature offers to `top`."""

    name: str
    title: str
    rows: Callable[[Server, Request], Pages]
    points: Callable[[Language, Line], str]
    how_to_join: Callable[[Language, Usage], str]
    footnote: Callable[[Language, Page], str | None] = lambda say, page: None
    of_people: bool = True
    flush: Callable[[], Awaitable[None]] | None = None
    """Writes any buffered rows. It is called before the board is read."""
    aliases: tuple[str, ...] = ()
    by_language: bool = False
    """Whether each language has its own board."""
