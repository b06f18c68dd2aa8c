"""Puzzles, people's attempts at them, and the servers on whose boards those appear."""

from datetime import datetime

from sqlalchemy import Column, Connection, Index, Table, Text, and_, select

from bot.database.columns import counts, key, metadata
from bot.database.dialects import insert_new, lock, put
from bot.database.keeper import Export, Keeper, erase, rows_of
from bot.features.daily.rules.attempt import TRIES, Attempt, DailyRecord, streak_of
from bot.features.daily.rules.puzzle import NO_REPEAT_DAYS, Puzzle
from bot.messaging.people import Person
from bot.servers import store as servers
from bot.servers.boards import Ranking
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
    *counts("score", "tries"),
)

entries = Table(
    "entries",
    metadata,
    key("server_id"),
    key("number"),
    Column("language", Text, primary_key=True),
    key("player_id"),
    Column("name", Text, nullable=False),
    Index("entries_by_person", "player_id"),
)

_PLAYED = and_(
    *(attempts.c[name] == entries.c[name] for name in ("player_id", "number", "language"))
)


def find_puzzle(
    connection: Connection, number: int, language: str, lexicon: Lexicon
) -> Puzzle | None:
    row = connection.execute(select(puzzles).filter_by(number=number, language=language)).first()
    return Puzzle(number, language, lexicon.rack(row.rack), score(row.answer)) if row else None


def recent_answers(connection: Connection, number: int, language: str) -> set[Hand]:
    c = puzzles.c
    query = select(c.answer).where(c.number >= number - NO_REPEAT_DAYS, c.language == language)
    return set(map(score, connection.scalars(query)))


def keep_puzzle(connection: Connection, puzzle: Puzzle, lexicon: Lexicon) -> Puzzle:
    """Store a puzzle and return it, or return the one that another process stored first."""
    row = _key_of(puzzle) | {"rack": puzzle.rack.tiles, "answer": puzzle.answer.word}
    connection.execute(insert_new(connection, puzzles), row)
    return find_puzzle(connection, puzzle.number, puzzle.language, lexicon) or puzzle


def attempt_at(connection: Connection, puzzle: Puzzle, player_id: int) -> Attempt:
    query = select(attempts).filter_by(player_id=player_id, **_key_of(puzzle))
    row = connection.execute(query).first()
    if row is None:
        return Attempt(puzzle)
    return Attempt(puzzle, tuple(map(score, row.words.split())), tuple(map(int, row.moves.split())))


def play(
    connection: Connection, puzzle: Puzzle, player_id: int, text: str, move_id: int, now: datetime
) -> None:
    lock(connection, player_id)
    attempt = attempt_at(connection, puzzle, player_id).play(text, move_id, now)
    row = _key_of(puzzle) | {
        "player_id": player_id,
        "words": " ".join(hand.word for hand in attempt.hands),
        "moves": " ".join(map(str, attempt.move_ids)),
        "score": attempt.score,
        "tries": attempt.tries_to_best,
    }
    put(connection, attempts, [row])


def enter(connection: Connection, server_id: int, puzzle: Puzzle, person: Person) -> None:
    """Put a person's one result for a puzzle on this server's board, once they have one."""
    if servers.get(connection, server_id).boards:
        row = {"server_id": server_id, "player_id": person.id, "name": person.name}
        put(connection, entries, [_key_of(puzzle) | row])


def record(connection: Connection, player_id: int, today: int) -> DailyRecord:
    query = select(attempts.c.number, attempts.c.score).filter_by(player_id=player_id)
    scores = {row.number: row.score for row in connection.execute(query)}
    return DailyRecord(len(scores), list(scores.values()).count(100), streak_of(scores, today))


def server_streak(connection: Connection, server_id: int, today: int) -> int:
    played = select(entries.c.number).distinct().where(entries.c.server_id == server_id, _PLAYED)
    return streak_of(connection.scalars(played), today).current


def ranking(server_id: int, number: int, language: str) -> Ranking:
    """Return the board of one puzzle: by score, then by how few tries it took to reach it."""
    entry, attempt = entries.c, attempts.c
    scope = and_(
        entry.server_id == server_id, entry.number == number, entry.language == language, _PLAYED
    )
    by = attempt.score * (TRIES + 1) - attempt.tries
    return Ranking(scope, by, entry.player_id, entry.name, attempt.tries, attempt.score)


def _key_of(puzzle: Puzzle) -> dict[str, int | str]:
    return {"number": puzzle.number, "language": puzzle.language}


def _export(connection: Connection, player_id: int) -> Export:
    sections = {
        "daily": attempts.c["player_id", "number", "words", "moves", "score", "tries"],
        "daily_boards": entries.c["server_id", "number", "player_id", "name"],
    }
    return {
        name: rows_of(connection, select(*columns).filter_by(player_id=player_id))
        for name, columns in sections.items()
    }


KEEPER = Keeper(
    (puzzles, attempts, entries),
    _export,
    forget=lambda connection, id, now: erase(connection, attempts, entries, player_id=id),
    reset=lambda connection, id: erase(connection, entries, server_id=id),
)
