"""A server's boards: ranking some rows, a page at a time."""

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
"""The number that each barred person would rank by."""


class Line(NamedTuple):
    place: int
    name: str
    points: int
    """Such as a rating, wins, words beaten, or a daily score."""
    rounds: int
    """Such as rounds played, or tries taken."""
    ties: int = 0
    month: date | None = None
    """What it is listed under in place of its place."""


@dataclass(frozen=True)
class Page:
    lines: list[Line]
    number: int
    pages: int
    own: Line | None
    """The asker's line, wherever it falls."""


class Pages(Protocol):
    def page(self, connection: Connection, number: int, own_key: int | None) -> Page: ...


class Tally(NamedTuple):
    """How many of a ranking's rows have each number, kept up so that they need no counting."""

    scope: ColumnElement[bool]
    by: ColumnElement[int]
    rows: ColumnElement[int]


@dataclass(frozen=True)
class Ranking:
    """Some rows, ranked by one number."""

    scope: ColumnElement[bool]
    by: ColumnElement[int]
    """A row where this is null is not ranked, which only a ranking with a `tally` allows."""
    key: ColumnElement[Any]
    """Whose row it is. It also orders rows that rank alike."""
    name: ColumnElement[str]
    rounds: ColumnElement[int]
    points: ColumnElement[int] | None = None
    """What is shown, where that is not what they rank by."""
    ties: ColumnElement[int] | None = None
    tally: Tally | None = None

    barred_in: int | None = None
    """For a ranking of people, the server whose bars hide some of them."""

    def page(self, connection: Connection, number: int, own_key: int | None) -> Page:
        """Return a page, or the nearest one that exists."""
        hidden = self._hidden(connection)
        pages = ceil(self._count(connection, hidden) / PAGE_SIZE)
        number = max(1, min(number, pages))
        skipped = (number - 1) * PAGE_SIZE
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

    def sharing_first(self, connection: Connection) -> int:
        hidden = self._hidden(connection)
        best = next((ranking for ranking, _ in self._in_order(connection, hidden, 0)), None)
        return self._count(connection, hidden, lambda by: by == best)

    def _in_order(
        self, connection: Connection, hidden: Hidden, skipped: int
    ) -> list[tuple[Any, ...]]:
        """Return a page's numbers and keys.

        They come from the index alone, so skipping to a late page reads no other rows. The barred
        are left out afterwards: testing each skipped row for a bar took three times as long.
        """
        ranked = select(self.by, self.key).where(self.scope, self.by.is_not(None))
        in_order = ranked.order_by(self.by.desc(), self.key.desc()).offset(skipped)
        found = list(map(tuple, connection.execute(in_order.limit(PAGE_SIZE + len(hidden)))))
        passed = sum((ranking, key) > found[0] for key, ranking in hidden.items()) if found else 0
        return [row for row in found if row[1] not in hidden][passed : passed + PAGE_SIZE]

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
        # Not in the query, where it would have SQLite scan the ranking's index for the keys.
        return sorted((tuple(row) for row in rows if row[0] is not None), reverse=True)

    def _count(
        self, connection: Connection, hidden: Hidden, wanted: Callable[[Any], Any] = lambda by: True
    ) -> int:
        """Count the rows that are shown. `wanted` is applied both to columns and to numbers."""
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
    """Writes what the board holds back, before it is read."""
    aliases: tuple[str, ...] = ()
    by_language: bool = False
    """Whether each language has its own."""
