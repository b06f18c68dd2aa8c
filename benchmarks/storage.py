"""`top`, `stats` and settling a round in SQLite, as a server's rounds and dailies grow tenfold."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from sqlalchemy import Connection

from benchmarks.report import Report
from bot.database.transactions import open_database
from bot.gateway.client import WordPoker
from bot.hosting.settings import Settings
from bot.messaging.markup import Usage
from bot.messaging.people import Person, Place
from bot.messaging.request import Request
from tests.racks import rack_in
from tests.stub.server import SERVER

PLAYERS, BARRED = 50_000, 20
SIZES = (100_000, 1_000_000)
NOW = datetime(2026, 3, 4, 12, tzinfo=UTC)
DETAILS = '{"rack": {"language": "en", "tiles": "AEELNOPPRSTT", "twist": null, "key": null}}'
REGULAR = 1
"""A player who is in one round of every hundred."""


def fill(connection: Connection, size: int, regular_in: int = 100) -> None:
    run = connection.exec_driver_sql
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {}) ".format
    ended = f"datetime('2026-03-03', ((i - {size}) * 30) || ' seconds') || '.000000'"
    run("PRAGMA cache_size = -500000")
    run(
        f"{numbers(size)} INSERT INTO matches (id, game, language, server_id, channel_id, "
        "can_post, details, closes_at, state, ended_at, host_wins, host_losses, host_ties) "
        f"SELECT i, 'duel', 'en', {SERVER}, 8, 1, '{DETAILS}', {ended}, "
        f"'revealed', {ended}, 0, 0, 0 FROM n"
    )
    half = PLAYERS // 2
    host = f"CASE WHEN i % {regular_in} = 0 THEN {REGULAR} ELSE 1 + i * 7919 % {half} END"
    guest = f"{half + 1} + (i * 104729 + i / {half}) % {half}"
    for position, player in enumerate((host, guest)):
        run(
            f"{numbers(size)} INSERT INTO seats (match_id, position, player_id, name, turn, word, "
            "place, rating_before, rating_after, rated_in, rated_at, spoiled) "
            f"SELECT i, {position}, {player}, 'p', 'played', 'APPLE', {position + 1}, "
            f"1000, 900 + i % 200, {SERVER}, {ended}, 0 FROM n"
        )
    run(
        f"INSERT INTO rivalries (player_id, board_set_id, rival_id, wins, losses, ties, rounds) "
        f"SELECT a.player_id, {SERVER}, b.player_id, count(*), 0, 0, "
        "count(*) FROM seats a JOIN seats b "
        "ON a.match_id = b.match_id AND a.position != b.position GROUP BY 1, 3"
    )
    run(
        f"{numbers(PLAYERS)} INSERT INTO players SELECT {SERVER}, i, 'player' || i, 25, 3, "
        "600 + i * 7919 % 800, 9, 9, 0, 1, 3, 'APPLE', 0, 'en' FROM n"
    )
    run(
        f"{numbers(PLAYERS)} INSERT INTO weeks SELECT {SERVER}, '2026-03-02', i, i % 9, 9, 0 FROM n"
    )
    run("INSERT INTO weeks SELECT board_set_id, '2026-02-23', player_id, wins, 9, 0 FROM weeks")
    for back in range(max(2, size // 83_000)):  # A round every 30 seconds.
        run(
            f"{numbers(PLAYERS)} INSERT INTO months SELECT {SERVER}, "
            f"date('2026-03-01', '-{back} months'), i, 'player' || i, "
            f"CASE WHEN i = {REGULAR} THEN 500 ELSE 1 + (i + {back}) * 7919 % 90 END FROM n"
        )
    run(
        f"INSERT INTO awards SELECT {SERVER}, player_id, date(rated_at, 'start of month'), "
        "printf('%012x', match_id), match_id, 2 FROM seats "
        "WHERE place = 1 AND rated_at >= '2026-02'"
    )
    run(
        f"{numbers(BARRED)} INSERT INTO bars SELECT {SERVER}, 'digest' || i, "
        f"{PLAYERS} + 1 - i FROM n"
    )
    run(
        f"{numbers(365)} INSERT INTO attempts "
        f"SELECT {REGULAR}, 64 - i, 'en', 'APPLE', '1', 100, 1, 0, 1 FROM n"
    )
    run("INSERT INTO streak_days SELECT player_id, number FROM attempts")
    run(
        f"{numbers(size // 1_000)} INSERT INTO runs (id, player_id, language, state, details, "
        f"cleared, score, moves, played_at) SELECT i, {REGULAR}, 'en', 'revealed', "
        f"printf('%1500s', ''), i % 7, 1 + i, '', {ended} FROM n"
    )
    run(
        f"{numbers(PLAYERS)} INSERT INTO records SELECT i, 60, 4800, '{','.join(['80'] * 60)}', "
        "'pair,two pair', 'rare', 'PEEPS', 'PEEPS', 'en', NULL FROM n"
    )
    run(
        "INSERT INTO moves SELECT match_id, 10 * match_id + 2 * position + step, player_id, kind, "
        "rated_at FROM seats, (SELECT 0 AS step, 'sit' AS kind UNION SELECT 1, 'play')"
    )
    run(
        f"{numbers(size // 20)} INSERT INTO entries "
        f"SELECT {SERVER}, 63, 'en', i, 'player' || i, 10 * (i * 7919 % 101) + 6 + i % 3, 3 FROM n"
    )
    run(
        "INSERT INTO tallies SELECT board_set_id, number, language, merit, count(*) FROM entries "
        "GROUP BY 1, 2, 3, 4"
    )
    run("PRAGMA cache_size = -2000")


async def measure(path: Path, size: int) -> dict[str, float]:
    random, ids = Random(1), count(10**9)
    async with open_database(path) as database:
        await database.write_at_length(fill, size)
        bot = WordPoker(Settings(), database, clock=lambda: NOW, random=random)
        await bot.app.prepare()
        dispatcher = bot.app.dispatcher

        def request(player: int, answer: str = "") -> Request:
            author, usage = Person(player, "someone"), Usage("!poker")
            return Request(next(ids), author, Place(8, SERVER), NOW, usage, answer=answer)

        async def timed(answering: Awaitable, expected: str) -> float:
            start = perf_counter()
            reply = await answering
            assert expected in reply.text, reply.text
            return (perf_counter() - start) * 1000

        def typed(text: str, expected: str, player: int = 0) -> Callable[[], Awaitable[float]]:
            return lambda: timed(
                dispatcher.typed(request(player or random.randint(1, PLAYERS - BARRED)), text),
                expected,
            )

        async def settle() -> float:
            host, guest = REGULAR, random.randint(2, PLAYERS - BARRED)
            opening = request(host)
            await dispatcher.typed(opening, "duel")
            for player in (host, guest):
                shown = await dispatcher.action(request(player), f"play:{opening.id}")
            word = rack_in(shown.text).words()[0].word
            await dispatcher.action(request(host, word), f"word:{opening.id}")
            last = dispatcher.action(request(guest, word), f"word:{opening.id}")
            taken = await timed(last, "is locked in")
            assert not (await database.read(bot.app.runtime.store.get, opening.id)).is_open
            return taken

        jobs = {
            "top": typed("top", "You are"),
            "top, last page": lambda: timed(
                dispatcher.action(request(2), "top:players:5000"), "page 4998"
            ),
            "top week": typed("top week", "You are"),
            "top last week": typed("top last week", "You are"),
            "top month": typed("top month", "You are"),
            "top last month": typed("top last month", "You are"),
            "top champions": typed("top champions", "February 2026"),
            "top daily": typed("top daily", "You are", REGULAR),
            "stats": typed("stats", "Rated"),
            "stats of a regular": typed("stats", "Rated", REGULAR),
            "settling": settle,
        }
        return {name: median([await job() for _ in range(60)]) for name, job in jobs.items()}


def main() -> None:
    with TemporaryDirectory() as folder:
        small, large = (asyncio.run(measure(Path(folder, f"{n}.db"), n)) for n in SIZES)
    report = Report()
    for name in small:
        report.at_most(f"{name} at 100,000", small[name], 25, " ms")
        report.at_most(f"{name} at 1,000,000", large[name], 25, " ms")
        report.at_most(f"{name}, growth", large[name] / small[name], 2, "×")
    report.close()


if __name__ == "__main__":
    main()
