"""Daily puzzles, and people's attempts at them."""

from datetime import datetime

from sqlalchemy import Connection, select

from bot.games.attempt import Attempt, DailyRecord, streak_of
from bot.games.people import Person
from bot.games.puzzle import NO_REPEAT_DAYS, Puzzle
from bot.storage import servers
from bot.storage.dialects import insert_new, lock, put
from bot.storage.tables import attempts, entries, puzzles
from scoring import Hand, score
from scoring.words.rack import Rack


def find_puzzle(connection: Connection, number: int) -> Puzzle | None:
    row = connection.execute(select(puzzles).filter_by(number=number)).first()
    return Puzzle(number, Rack(row.rack), score(row.answer)) if row else None


def recent_answers(connection: Connection, number: int) -> set[Hand]:
    query = select(puzzles.c.answer).where(puzzles.c.number >= number - NO_REPEAT_DAYS)
    return set(map(score, connection.scalars(query)))


def keep_puzzle(connection: Connection, puzzle: Puzzle) -> Puzzle:
    """Store a puzzle and return it, or return the one that another process stored first."""
    row = {"number": puzzle.number, "rack": puzzle.rack.tiles, "answer": puzzle.answer.word}
    connection.execute(insert_new(connection, puzzles), row)
    return find_puzzle(connection, puzzle.number) or puzzle


def attempt_at(connection: Connection, puzzle: Puzzle, player_id: int) -> Attempt:
    query = select(attempts).filter_by(player_id=player_id, number=puzzle.number)
    row = connection.execute(query).first()
    if row is None:
        return Attempt(puzzle)
    return Attempt(puzzle, tuple(map(score, row.words.split())), tuple(map(int, row.moves.split())))


def play(
    connection: Connection, puzzle: Puzzle, player_id: int, text: str, move_id: int, now: datetime
) -> Attempt:
    lock(connection, player_id)
    attempt = attempt_at(connection, puzzle, player_id).play(text, move_id, now)
    row = {
        "player_id": player_id,
        "number": puzzle.number,
        "words": " ".join(hand.word for hand in attempt.hands),
        "moves": " ".join(map(str, attempt.move_ids)),
        "score": attempt.score,
        "tries": attempt.tries_to_best,
    }
    put(connection, attempts, [row])
    return attempt


def enter(connection: Connection, server_id: int, number: int, person: Person) -> None:
    """Put a person's one result for a puzzle on this server's board, once they have one."""
    if servers.get(connection, server_id).boards:
        row = {
            "server_id": server_id,
            "number": number,
            "player_id": person.id,
            "name": person.name,
        }
        put(connection, entries, [row])


def record(connection: Connection, player_id: int, today: int) -> DailyRecord:
    query = select(attempts.c.number, attempts.c.score).filter_by(player_id=player_id)
    scores = {row.number: row.score for row in connection.execute(query)}
    return DailyRecord(len(scores), list(scores.values()).count(100), streak_of(scores, today))
