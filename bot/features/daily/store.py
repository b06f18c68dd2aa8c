"""Puzzles, people's attempts at them, and where those have been shared."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

from sqlalchemy import (
    BigInteger,
    Column,
    Connection,
    Index,
    Row,
    Table,
    Text,
    and_,
    func,
    select,
    update,
)

from bot.database.columns import count_from_zero, counts, key, metadata
from bot.database.dialects import insert_new, lock, put
from bot.database.erasures import delete_some
from bot.database.personal_data import DataOwner, Export, erase, rows_of
from bot.features.daily import board
from bot.features.daily.erased import ErasedTries
from bot.features.daily.erased import table as erased_tries
from bot.features.daily.rules.attempt import TRIES, Attempt, DailyRecord, Progress, streak_of
from bot.features.daily.rules.puzzle import (
    NO_REPEAT_DAYS,
    Puzzle,
    closes_at,
    is_playable,
    last_closed,
    number_at,
)
from bot.messaging.people import Person
from bot.messaging.request import Request
from bot.play.match import Match
from bot.play.store import LoggedMove
from bot.servers import store as servers
from scoring import Hand, score
from scoring.words.lexicon import Lexicon

puzzles = Table(
    "puzzles",
    metadata,
    key("number"),
    Column("language", Text, primary_key=True),
    Column("rack", Text, nullable=False),
    Column("answer", Text, nullable=False),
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


def find_puzzle(connection: Connection, number: int, lexicon: Lexicon) -> Puzzle | None:
    code = lexicon.language
    row = connection.execute(select(puzzles).filter_by(number=number, language=code)).first()
    if row is None:
        return None
    return Puzzle(lexicon.rack(row.rack), score(row.answer, language=code), number, code)


def recent_answers(connection: Connection, number: int, language: str) -> set[Hand]:
    c = puzzles.c
    query = select(c.answer).where(c.number >= number - NO_REPEAT_DAYS, c.language == language)
    return {score(word, language=language) for word in connection.scalars(query)}


def keep_puzzle(connection: Connection, puzzle: Puzzle, lexicon: Lexicon) -> Puzzle:
    """Store a puzzle and return it, or return the one that another process stored first."""
    row = _key_of(puzzle) | {"rack": puzzle.rack.tiles, "answer": puzzle.answer.word}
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
            hands = (score(word, language=code) for word in row.words.split())
            attempt = attempt.with_hands(hands, row.unranked)
        return Match(self.id, self.request.place, code, attempt)

    def save(
        self, connection: Connection, match: Match[Attempt], before: Match[Attempt], now: datetime
    ) -> None:
        """Write the attempt with its request's id, and put the result on the server's board."""
        attempt, ranked, earlier = match.game, match.game.ranked, self._row(connection)
        row = _key_of(self.puzzle) | {
            "player_id": self.id,
            "words": " ".join(hand.word for hand in attempt.hands),
            "moves": f"{earlier.moves} {self.request.id}" if earlier else str(self.request.id),
            "unranked": attempt.unranked,
            "score": (ranked if ranked.hands else attempt).score,
            "tries": ranked.tries_to_best if ranked.hands else 0,
        }
        put(connection, attempts, [row])
        server_id = match.place.server_id
        if server_id and attempt.unranked:
            # The word is on no board, but it shows that the server still wants its recap.
            this_server = update(servers.table).filter_by(id=server_id)
            connection.execute(this_server.values(recaps_unplayed=0))
        elif server_id:
            _enter(connection, self.erased, server_id, self.puzzle, self.request.author)
        _rank(connection, self.puzzle, self.id, now)

    def is_logged(self, connection: Connection, request_id: int) -> bool:
        row = self._row(connection)
        return row is not None and str(request_id) in row.moves.split()

    def log(self, connection: Connection, move: LoggedMove) -> None:
        """`save` has stored the request's id already."""

    def _row(self, connection: Connection) -> Row[*tuple[Any, ...]] | None:
        query = select(attempts).filter_by(player_id=self.id, **_key_of(self.puzzle))
        return connection.execute(query).first()


def is_finished(attempt: Row[*tuple[Any, ...]]) -> bool:
    return bool(attempt.score == 100 or len(attempt.words.split()) == TRIES)


def progress(connection: Connection, attempt: Attempt, player_id: int, now: datetime) -> Progress:
    c, number = attempts.c, attempt.puzzle.number
    rows = connection.execute(select(c.number, c.score, c.words).filter_by(player_id=player_id))
    finished: dict[int, bool] = defaultdict(bool)  # In any language.
    for row in rows:
        finished[row.number] |= is_finished(row)
    today = number_at(now)
    return Progress(
        attempt,
        streak_of(finished, today if is_playable(number, now) else number).current,
        turned=number < today,
        late=now >= closes_at(number),
        first_finish=not any(done for day, done in finished.items() if day != number),
        missed_yesterday=number == today
        and today - 1 not in finished
        and any(today - 3 <= day < today for day in finished),
    )


def enter(
    connection: Connection, erased: ErasedTries, server_id: int, puzzle: Puzzle, request: Request
) -> None:
    """Put a person's one result for a puzzle on this server's board, now or once they have it."""
    lock(connection, request.author.id)
    _enter(connection, erased, server_id, puzzle, request.author)
    _rank(connection, puzzle, request.author.id, request.sent_at)


def _enter(
    connection: Connection, erased: ErasedTries, server_id: int, puzzle: Puzzle, person: Person
) -> None:
    lock(connection, server_id)
    board_set_id = servers.get(connection, server_id).board_set_id
    if not erased.has(connection, person.id, puzzle.number, puzzle.language, board_set_id):
        board.enter(connection, board_set_id, puzzle, person)


def _rank(connection: Connection, puzzle: Puzzle, player_id: int, now: datetime) -> None:
    result = select(*attempts.c["score", "tries"]).filter_by(player_id=player_id, **_key_of(puzzle))
    if row := connection.execute(result).first():
        board.rank(connection, puzzle, player_id, board.merit_of(*row), now)


def claim_share(connection: Connection, puzzle: Puzzle, request: Request) -> bool:
    """Return whether this request is the author's first to share a result in its channel."""
    place = request.place
    share = _key_of(puzzle) | {"player_id": request.author.id, "channel_id": place.channel_id}
    connection.execute(
        insert_new(connection, shares),
        share | {"server_id": place.server_id, "request_id": request.id},
    )
    ours = select(shares).filter_by(request_id=request.id, **share)
    return connection.execute(ours).first() is not None


def release_share(connection: Connection, request: Request) -> None:
    erase(connection, shares, player_id=request.author.id, request_id=request.id)


def record(connection: Connection, player_id: int, today: int) -> DailyRecord:
    c = attempts.c
    its_puzzle = and_(puzzles.c.number == c.number, puzzles.c.language == c.language)
    query = select(*c["number", "language", "score", "words", "unranked"], puzzles.c.answer)
    theirs = query.outerjoin_from(attempts, puzzles, its_puzzle).where(c.player_id == player_id)
    rows = connection.execute(theirs).all()
    solved = sum(row.score == 100 or (row.unranked > 0 and _ends_with_best(row)) for row in rows)
    return DailyRecord(len(rows), solved, streak_of({row.number for row in rows}, today))


def played_on(connection: Connection, day: date) -> int:
    number = number_at(datetime.combine(day, time(), UTC))
    return connection.scalar(select(func.count()).where(attempts.c.number == number)) or 0


def _ends_with_best(row: Row[*tuple[Any, ...]]) -> bool:
    last, language = row.words.split()[-1], row.language
    return score(last, language=language) >= score(row.answer, language=language)


def _key_of(puzzle: Puzzle) -> dict[str, int | str]:
    return {"number": puzzle.number, "language": puzzle.language}


def _export(connection: Connection, player_id: int) -> Export:
    def theirs(*columns: Column[Any]) -> list[dict[str, Any]]:
        return rows_of(connection, select(*columns).filter_by(player_id=player_id))

    played = attempts.c[
        "player_id", "number", "language", "words", "moves", "score", "tries", "unranked"
    ]
    sections = {
        "daily": theirs(*played),
        "daily_boards": servers.rows_for_export(
            connection, theirs(*board.entries.c["board_set_id", "number", "player_id", "name"])
        ),
    }
    return sections | ({"daily_shares": shared} if (shared := theirs(*shares.c)) else {})


def data_owner(erased: ErasedTries) -> DataOwner:
    def forget(connection: Connection, player_id: int, now: datetime) -> None:
        c = attempts.c
        still_ranked = select(c.number, c.language).where(
            c.player_id == player_id, c.number > last_closed(now)
        )
        for number, language in connection.execute(still_ranked).all():
            erased.add(connection, player_id, number, language)
        erase(connection, attempts, shares, player_id=player_id)
        board.remove(connection, player_id=player_id)

    def remove_from_boards(connection: Connection, board_set_id: int, player_id: int) -> None:
        for number, language in board.latest_ranked(connection, board_set_id, player_id):
            erased.add(connection, player_id, number, language, board_set_id)
        board.remove(connection, board_set_id=board_set_id, player_id=player_id)

    boards = (board.entries, board.tallies)
    return DataOwner(
        (puzzles, attempts, shares, erased_tries, *boards),
        _export,
        forget,
        remove_from_boards=remove_from_boards,
        boards=boards,
        purge_some=lambda connection, id: delete_some(connection, shares, shares.c.server_id == id),
    )
