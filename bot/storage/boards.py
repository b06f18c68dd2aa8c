"""Reading the boards and a player's record. Nothing here grows with the number of rounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import ceil
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, literal, select

from bot.games.attempt import TRIES
from bot.games.boards import PAGE_SIZE, Line, Page, Profile, Rivalry
from bot.games.puzzle import number_at
from bot.games.round import Record
from bot.games.server import Server
from bot.storage.results import standing_of
from bot.storage.tables import attempts, entries, players, rivalries, seats, weeks, word_scores

HISTORY = 50
RIVALS = 3


@dataclass(frozen=True)
class Board:
    """Some rows, ranked by one number."""

    scope: ColumnElement[bool]
    ranking: ColumnElement[int]
    key: ColumnElement[Any]
    """Whose row it is. It also orders rows that rank alike."""
    name: ColumnElement[str]
    rounds: ColumnElement[int]
    points: ColumnElement[int] | None = None
    """What is shown, where that is not the ranking itself."""

    def page(self, connection: Connection, number: int, own_key: int | None) -> Page:
        """Return a page, or the nearest one that exists."""
        pages = ceil(self._count(connection) / PAGE_SIZE)
        number = max(1, min(number, pages))
        skipped = (number - 1) * PAGE_SIZE
        # The keys come from the index alone, so skipping to a late page reads no other rows.
        order = self.ranking.desc(), self.key.desc()
        keys = select(self.key).where(self.scope).order_by(*order).offset(skipped).limit(PAGE_SIZE)
        rows = self._rows(connection, connection.scalars(keys).all())

        lines: list[Line] = []
        place_of = {rows[0][0]: self.place(connection, rows[0][0])} if rows else {}
        for position, (ranking, _, *shown) in enumerate(rows, skipped + 1):
            lines.append(Line(place_of.setdefault(ranking, position), *shown))
        own = [
            Line(self.place(connection, ranking), *shown)
            for ranking, _, *shown in (self._rows(connection, [own_key]) if own_key else ())
        ]
        return Page(lines, number, pages, next(iter(own), None))

    def place(self, connection: Connection, ranking: int) -> int:
        return 1 + self._count(connection, self.ranking > ranking)

    def _rows(self, connection: Connection, keys: Sequence[Any]) -> list[tuple[Any, ...]]:
        points = self.ranking if self.points is None else self.points
        query = select(self.ranking, self.key, self.name, points, self.rounds)
        rows = connection.execute(query.where(self.scope, self.key.in_(keys)))
        return sorted(map(tuple, rows), reverse=True)

    def _count(self, connection: Connection, *conditions: ColumnElement[bool]) -> int:
        return connection.scalar(select(func.count()).where(self.scope, *conditions)) or 0


def by_rating(server: Server, now: datetime) -> Board:
    c = players.c
    return Board(
        c.server_id == server.id, c.rating, c.player_id, c.name, c.wins + c.losses + c.ties
    )


def by_week(server: Server, now: datetime) -> Board:
    c = weeks.c
    name = select(players.c.name).where(
        players.c.server_id == c.server_id, players.c.player_id == c.player_id
    )
    scope = and_(c.server_id == server.id, c.monday == server.monday(now))
    return Board(scope, c.wins, c.player_id, name.scalar_subquery(), c.rounds)


def by_word(server: Server, now: datetime) -> Board:
    c = word_scores.c
    return Board(c.server_id == server.id, c.wins, c.word, c.word, literal(0))


def by_daily(server: Server, now: datetime) -> Board:
    return of_puzzle(server.id, number_at(now))


def of_puzzle(server_id: int, number: int) -> Board:
    """Return the board of one daily: by score, then by how few tries it took to reach it."""
    entry, attempt = entries.c, attempts.c
    scope = and_(
        entry.server_id == server_id,
        entry.number == number,
        attempt.number == number,
        attempt.player_id == entry.player_id,
    )
    ranking = attempt.score * (TRIES + 1) - attempt.tries
    return Board(scope, ranking, entry.player_id, entry.name, attempt.tries, attempt.score)


def profile(
    connection: Connection, server: Server, player_id: int, asker_id: int, now: datetime
) -> Profile | None:
    """Return a player's record, with their rivalry against the asker first, if they have one."""
    row = connection.execute(
        select(players).filter_by(server_id=server.id, player_id=player_id)
    ).first()
    if row is None:
        return None
    recent = connection.execute(
        select(*seats.c["rating_before", "rating_after"])
        .filter_by(player_id=player_id, rated_in=server.id)
        .order_by(seats.c.rated_at.desc())
        .limit(HISTORY)
    ).all()[::-1]
    history = [each.rating_before for each in recent[:1]] + [each.rating_after for each in recent]

    return Profile(
        standing_of(row),
        by_rating(server, now).place(connection, row.rating),
        history,
        _rivalries(connection, server.id, player_id, asker_id),
    )


def _rivalries(
    connection: Connection, server_id: int, player_id: int, asker_id: int
) -> list[Rivalry]:
    c = rivalries.c
    named = and_(players.c.server_id == c.server_id, players.c.player_id == c.rival_id)
    theirs = (
        select(players.c.name, c.wins, c.losses, c.ties)
        .join_from(rivalries, players, named)
        .where(c.player_id == player_id, c.server_id == server_id)
    )
    most_played = theirs.where(c.rival_id != asker_id).order_by(c.rounds.desc()).limit(RIVALS)
    rows = [
        *connection.execute(theirs.where(c.rival_id == asker_id)),
        *connection.execute(most_played),
    ]
    return [Rivalry(name, Record(*record)) for name, *record in rows[:RIVALS]]
