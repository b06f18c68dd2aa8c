"""The run, people's own records, and the daily's twists, reminders and recap time.

Records begin with the hands of every stored game. Accuracy begins with the next word.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import op

from scoring import Hand, score
from scoring.ladder import WORDS
from scoring.words.alphabet import alphabet_of

revision = "0014"
down_revision = "0013"

_DAY_ZERO_CLOSES = datetime(2026, 1, 1, 0, 5)  # noqa: DTZ001
_BADGES = dict(zip(WORDS.rungs, ("five", "four", "house", "straight", "three"), strict=False))
_REVIEWED_EACH = 20

_NOT_BEING_FORGOTTEN = """NOT EXISTS (SELECT 1 FROM erasures WHERE owner_id = player_id
    AND erasures.board_set_id = 0 AND up_to >= ended_at)"""
_ROUNDS = f"""FROM matches JOIN seats ON match_id = id
    WHERE game IN ('duel', 'table', 'solo') AND state != 'open' AND word IS NOT NULL
    AND player_id IS NOT NULL AND (game != 'solo' OR position = 0) AND {_NOT_BEING_FORGOTTEN}"""
_DETAILS_IF_WILD = """CASE WHEN details LIKE '%"wild": "%' THEN details END"""


class _Played(NamedTuple):
    player_id: int
    hand: Hand
    secret_until: datetime | None = None


def upgrade() -> None:
    op.add_column("seats", sa.Column("badges", sa.Text))
    op.add_column("servers", sa.Column("recap_minute", sa.Integer))
    _create_the_run()
    _change_the_daily(op.get_bind())
    _create_records(op.get_bind())
    _create_missed_racks(op.get_bind())


def _keys(*names: str) -> list[sa.Column[Any]]:
    return [
        sa.Column(name, sa.Text, primary_key=True)
        if name in ("language", "tiles")
        else sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)
        for name in names
    ]


def _columns(kind: Any, *names: str, **options: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, **options) for name in names]


def _counts(*names: str) -> list[sa.Column[Any]]:
    return _columns(sa.Integer, *names, nullable=False, server_default="0")


def _create_the_run() -> None:
    day = "board_set_id", "number", "language"
    details = _columns(sa.Text, "details", nullable=False)
    op.create_table("run_courses", *_keys("number", "language"), *details)
    op.create_table(
        "runs",
        *_keys("id"),
        sa.Column("player_id", sa.BigInteger, nullable=False),
        *_columns(sa.Integer, "number", "merit"),
        *_columns(sa.Text, "language", "state", "details", "moves", nullable=False),
        *_columns(sa.Integer, "cleared", "score", nullable=False),
        sa.Column("played_at", sa.DateTime, nullable=False),
        sa.Index("runs_by_person", "player_id", "number"),
        sa.Index("runs_by_age", "played_at"),
    )
    op.create_table(
        "run_shares",
        *_keys("player_id", "run_id", "channel_id"),
        sa.Column("server_id", sa.BigInteger),
        sa.Column("request_id", sa.BigInteger, nullable=False),
        sa.Index("run_shares_by_server", "server_id"),
    )
    op.create_table(
        "run_entries",
        *_keys(*day, "player_id"),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("merit", sa.Integer),
        *_counts("steps"),
        sa.Index("run_entries_by_person", "player_id"),
        sa.Index("run_entries_by_merit", *day, "merit", "player_id"),
    )
    players = _columns(sa.Integer, "players", nullable=False)
    op.create_table("run_tallies", *_keys(*day, "merit"), *players)


def _change_the_daily(connection: sa.Connection) -> None:
    """`tries` now counts every ranked word, and only a solved rack ranks higher for fewer."""
    for column in _columns(sa.Text, "twist", "key", "wild"):
        op.add_column("puzzles", column)
    solved = sa.Column("solved", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("attempts", solved)
    op.add_column("entries", *_counts("steps"))
    by_person = sa.Index("daily_reminders_by_person", "player_id")
    op.create_table("daily_reminders", *_keys("server_id", "player_id"), by_person)
    op.execute(
        "UPDATE attempts SET solved = (score = 100), "
        "tries = CASE WHEN tries > 0 THEN (length(words) + 1) / 6 - unranked ELSE 0 END"
    )
    partly_ranked = sa.text(
        "SELECT player_id, number, language, words, answer FROM attempts "
        "JOIN puzzles USING (number, language) WHERE unranked > 0 AND score < 100"
    )
    solving = sa.text(
        "UPDATE attempts SET solved = TRUE "
        "WHERE player_id = :player_id AND number = :number AND language = :language"
    )
    for row in connection.execute(partly_ranked).all():
        best = max(score(word, language=row.language) for word in row.words.split())
        if best >= score(row.answer, language=row.language):
            connection.execute(solving, row._asdict())
    op.execute(
        "UPDATE entries SET merit = CASE WHEN merit < 1000 THEN merit / 10 * 10 ELSE merit END, "
        "steps = coalesce((SELECT tries FROM attempts WHERE attempts.player_id = entries.player_id "
        "AND attempts.number = entries.number AND attempts.language = entries.language), 0)"
    )
    tallied = "board_set_id, number, language, merit"
    op.execute("DELETE FROM tallies")
    op.execute(
        f"INSERT INTO tallies ({tallied}, players) SELECT {tallied}, count(*) FROM entries "
        f"WHERE merit IS NOT NULL GROUP BY {tallied}"
    )


def _create_records(connection: sa.Connection) -> None:
    op.create_table("streak_days", *_keys("player_id", "number"), sqlite_with_rowid=False)
    op.execute("INSERT INTO streak_days SELECT DISTINCT player_id, number FROM attempts")
    records = op.create_table(
        "records",
        *_keys("player_id"),
        *_counts("words", "accuracy_total"),
        *_columns(sa.Text, "latest", "hands", "badges"),
        *_columns(sa.Text, "best_word", "best_played_as", "best_language"),
        sa.Column("best_secret_until", sa.DateTime),
    )
    best: dict[int, _Played] = {}
    made = defaultdict(set)
    for played in _every_word(connection):
        made[played.player_id].add(played.hand.category)
        rival = best.setdefault(played.player_id, played)
        if _weakness(played.hand) < _weakness(rival.hand):
            best[played.player_id] = played
    rows = [
        {
            "player_id": player_id,
            "hands": ",".join(sorted(made[player_id])),
            "badges": ",".join(name for each, name in _BADGES.items() if each in made[player_id]),
            "best_word": hand.word,
            "best_played_as": hand.played_as,
            "best_language": hand.language,
            "best_secret_until": secret_until,
        }
        for player_id, hand, secret_until in best.values()
    ]
    op.bulk_insert(records, rows)


def _every_word(connection: sa.Connection) -> Iterator[_Played]:
    @cache
    def hand_of(word: str, language: str, wild: str | None = None) -> Hand:
        return score(word, language=language, wild=wild)

    def rows(query: str) -> Iterator[Any]:
        yield from connection.execute(sa.text(query).execution_options(yield_per=5_000))

    def wild_in(details: str | None) -> str | None:
        return details and json.loads(details)["rack"]["wild"]

    for board in ("players", "holdem_players"):
        query = f"SELECT player_id, best_word, best_language FROM {board} WHERE best_word != ''"
        for player_id, word, language in rows(query):
            yield _Played(player_id, hand_of(word, language))
    for player_id, word, language, details in rows(
        f"SELECT player_id, word, language, {_DETAILS_IF_WILD} {_ROUNDS}"
    ):
        yield _Played(player_id, hand_of(word, language, wild_in(details)))
    for game, field in (("tournament", "words"), ("hunt", "finds")):
        for player_id, theirs, language, details in rows(
            f"SELECT player_id, seat_details, language, {_DETAILS_IF_WILD} "
            f"FROM matches JOIN seats ON match_id = id WHERE game = '{game}' "
            f"AND player_id IS NOT NULL AND {_NOT_BEING_FORGOTTEN}"
        ):
            # A tournament keeps only its last rack, so its words count as they are spelled.
            wild = wild_in(details) if game == "hunt" else None
            for each in json.loads(theirs or "{}").get(field, ()):
                yield _Played(player_id, hand_of(each["word"], language, wild))
    for player_id, words, language, number in rows(
        "SELECT player_id, words, language, number FROM attempts"
    ):
        for word in words.split():
            yield _Played(player_id, hand_of(word, language), _DAY_ZERO_CLOSES + timedelta(number))


@cache
def _weakness(hand: Hand) -> tuple[int, ...]:
    return WORDS.place(hand.category), *map(alphabet_of(hand.language).letters.index, hand.letters)


def _create_missed_racks(connection: sa.Connection) -> None:
    """Each player's latest rounds can be reviewed. Whether a word was the best is checked then."""
    table = op.create_table(
        "missed_racks",
        *_keys("player_id", "language", "tiles"),
        *_columns(sa.Text, "twist", "key", "wild", "unchecked_word"),
        sa.Column("due_at", sa.DateTime, nullable=False),
        sa.Index("missed_racks_by_age", "due_at"),
        sqlite_with_rowid=False,
    )
    latest = sa.text(
        "SELECT player_id, word, details, ended_at FROM matches JOIN (SELECT player_id, word, "
        "match_id, row_number() OVER (PARTITION BY player_id ORDER BY match_id DESC) AS recency "
        f"{_ROUNDS}) AS played ON match_id = id WHERE recency <= {_REVIEWED_EACH} "
        "AND ended_at IS NOT NULL ORDER BY player_id, id"
    ).columns(ended_at=sa.DateTime)
    rows: dict[object, dict[str, Any]] = {}
    for player_id, word, details, ended_at in connection.execute(latest):
        rack = {"wild": None} | json.loads(details)["rack"]
        review = {"player_id": player_id, "unchecked_word": word, "due_at": ended_at + timedelta(1)}
        rows[player_id, rack["language"], rack["tiles"]] = rack | review
    op.bulk_insert(table, list(rows.values()))
