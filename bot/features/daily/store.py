"""Puzzles, people's attempts at them, and where those have been shared."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from functools import partial
from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Row,
    Table,
    Text,
    false,
    func,
    select,
    update,
)

from bot.database.columns import count_from_zero, counts, key, metadata
from bot.database.dialects import insert_new, lock, put
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.daily import board
from bot.features.daily.board import BOARD
from bot.features.daily.rules.attempt import TRIES, Attempt, DailyRecord, Progress
from bot.features.daily.rules.puzzle import NO_REPEAT_DAYS, Puzzle
from bot.messaging.request import Request
from bot.play.days import closes_at, is_playable, number_at
from bot.play.match import Match
from bot.play.store import LoggedMove
from bot.servers import store as servers
from bot.servers.reminders import Reminders
from bot.standings import streaks
from bot.standings.day_boards import Day
from bot.standings.erased_tries import ErasedTries
from scoring import Hand, score
from scoring.words.lexicon import Lexicon

puzzles = Table(
    "puzzles",
    metadata,
    key("number"),
    Column("language", Text, primary_key=True),
    Column("rack", Text, nullable=False),
    Column("answer", Text, nullable=False),
    *(Column(name, Text) for name in ("twist", "key", "wild")),
)

attempts = Table(
    "attempts",
    metadata,
    key("player_id"),
    key("number"),
    Column("language", Text, primary_key=True),
    Column("words", Text, nullable=False),  # With spaces between, as are the requests' ids.
    Column("moves", Text, nullable=False),
    *counts("score", "tries"),  # These count ranked words only, so tries may be 0.
    count_from_zero("unranked"),
    Column(
        "solved", Boolean, nullable=False, server_default=false()
    ),  # By any word, ranked or not.
    Index("attempts_by_puzzle", "number"),
)

shares = Table(
    "shares",
    metadata,
    key("player_id"),
    key("number"),
    Column("language", Text, primary_key=True),
    key("channel_id"),
    Column("server_id", BigInteger),
    Column("request_id", BigInteger, nullable=False),
    Index("shares_by_server", "server_id"),
)

REMINDERS = Reminders("daily_reminders")


def find_puzzle(connection: Connection, number: int, lexicon: Lexicon) -> Puzzle | None:
    code = lexicon.language
    row = connection.execute(select(puzzles).filter_by(number=number, language=code)).first()
    if row is None:
        return None
    rack = lexicon.rack(row.rack, row.twist, row.key, row.wild)
    return Puzzle(rack, rack.score(row.answer), number, code)


def recent_answers(connection: Connection, number: int, language: str) -> set[Hand]:
    c = puzzles.c
    query = select(c.answer).where(c.number >= number - NO_REPEAT_DAYS, c.language == language)
    return {score(word, language=language) for word in connection.scalars(query)}


def keep_puzzle(connection: Connection, puzzle: Puzzle, lexicon: Lexicon) -> Puzzle:
    """Store a puzzle and return it, or return the one that another process stored first."""
    rack = puzzle.rack
    marks = {"twist": rack.twist and rack.twist.value, "key": rack.key, "wild": rack.wild}
    row = key_of(puzzle) | marks | {"rack": rack.tiles, "answer": puzzle.answer.spelled}
    connection.execute(insert_new(connection, puzzles), row)
    return find_puzzle(connection, puzzle.number, lexicon) or puzzle


@dataclass(frozen=True)
class AttemptStorage:
    """The runtime's storage for the author's attempt at a puzzle: one row in `attempts`."""

    erased: ErasedTries
    puzzle: Puzzle
    request: Request

    @property
    def id(self) -> int:
        return self.request.author.id

    def load(self, connection: Connection, now: datetime) -> Match[Attempt]:
        puzzle, code = self.puzzle, self.puzzle.language
        second_go = self.erased.has(connection, self.id, puzzle.number, code)
        attempt = Attempt.blank(puzzle, self.request.author, second_go)
        if row := self._row(connection):
            attempt = attempt.with_hands(map(puzzle.rack.score, row.words.split()), row.unranked)
        return Match(self.id, self.request.place, code, attempt)

    def save(
        self, connection: Connection, match: Match[Attempt], before: Match[Attempt], now: datetime
    ) -> None:
        """Write the attempt with its request's id, and put the result on the server's board."""
        attempt, ranked, earlier = match.game, match.game.ranked, self._row(connection)
        row = key_of(self.puzzle) | {
            "player_id": self.id,
            "words": " ".join(hand.spelled for hand in attempt.hands),
            "moves": f"{earlier.moves} {self.request.id}" if earlier else str(self.request.id),
            "unranked": attempt.unranked,
            "score": (ranked if ranked.hands else attempt).score,
            "tries": len(ranked.hands),
            "solved": attempt.solved,
        }
        put(connection, attempts, [row])
        server_id = match.place.server_id
        if server_id and attempt.unranked:
            # The word is on no board, but it shows that the server still wants its recap.
            this_server = update(servers.table).filter_by(id=server_id)
            connection.execute(this_server.values(recaps_unplayed=0))
        elif server_id:
            BOARD.enter(connection, self.erased, server_id, _day(self.puzzle), self.request.author)
        _rank(connection, self.puzzle, self.id, now)

    def is_logged(self, connection: Connection, request_id: int) -> bool:
        row = self._row(connection)
        return row is not None and str(request_id) in row.moves.split()

    def log(self, connection: Connection, move: LoggedMove) -> None:
        """`save` has stored the request's id already."""

    def _row(self, connection: Connection) -> Row[*tuple[Any, ...]] | None:
        query = select(attempts).filter_by(player_id=self.id, **key_of(self.puzzle))
        return connection.execute(query).first()


def is_finished(attempt: Row[*tuple[Any, ...]]) -> bool:
    return bool(attempt.solved or len(attempt.words.split()) == TRIES)


def progress(connection: Connection, attempt: Attempt, player_id: int, now: datetime) -> Progress:
    c, number = attempts.c, attempt.puzzle.number
    others = select(c.solved, c.words).where(c.player_id == player_id, c.number != number)
    today, days = number_at(now), streaks.days_of(connection, player_id)
    return Progress(
        attempt,
        streaks.streak_of(days, today if is_playable(number, now) else number).current,
        turned=number < today,
        late=now >= closes_at(number),
        first_finish=not any(map(is_finished, connection.execute(others).all())),
        missed_yesterday=number == today
        and today - 1 not in days
        and any(today - 3 <= day < today for day in days),
    )


def enter(
    connection: Connection, erased: ErasedTries, server_id: int, puzzle: Puzzle, request: Request
) -> None:
    """Put a person's one result for a puzzle on this server's board, now or once they have it."""
    lock(connection, request.author.id)
    BOARD.enter(connection, erased, server_id, _day(puzzle), request.author)
    _rank(connection, puzzle, request.author.id, request.sent_at)


def _rank(connection: Connection, puzzle: Puzzle, player_id: int, now: datetime) -> None:
    result = select(*attempts.c["score", "tries"]).filter_by(player_id=player_id, **key_of(puzzle))
    if row := connection.execute(result).first():
        board.rank(connection, _day(puzzle), player_id, row.score, row.tries, now)


def record(connection: Connection, player_id: int) -> DailyRecord:
    c = attempts.c
    counted = select(func.count(), func.count().filter(c.solved)).where(c.player_id == player_id)
    return DailyRecord(*connection.execute(counted).one())


def played_on(connection: Connection, day: date) -> int:
    number = number_at(datetime.combine(day, time(), UTC))
    return connection.scalar(select(func.count()).where(attempts.c.number == number)) or 0


def _day(puzzle: Puzzle) -> Day:
    return Day(puzzle.number, puzzle.language)


def key_of(puzzle: Puzzle) -> dict[str, int | str]:
    return {"number": puzzle.number, "language": puzzle.language}


def _export(connection: Connection, player_id: int) -> Export:
    def theirs(*columns: Column[Any]) -> list[dict[str, Any]]:
        return rows_of(connection, select(*columns).filter_by(player_id=player_id))

    played = attempts.c[
        "player_id", "number", "language", "words", "moves", "score", "tries", "unranked"
    ]
    sections = {
        "daily": theirs(*played),
        "daily_boards": BOARD.export(connection, player_id),
    }
    return sections | ({"daily_shares": shared} if (shared := theirs(*shares.c)) else {})


def data_owner(erased: ErasedTries) -> DataOwner:
    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        erased.add_still_ranked(connection, attempts, player_id, now)
        erase(connection, attempts, shares, player_id=player_id)
        BOARD.remove(connection, player_id=player_id)

    return DataOwner(
        (puzzles, attempts, shares, *BOARD.tables),
        _export,
        forget,
        remove_from_boards=partial(BOARD.keep_off, erased),
        boards=BOARD.tables,
        purge_some=lambda connection, id: delete_some(connection, shares, shares.c.server_id == id),
    )
