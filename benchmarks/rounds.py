"""Finding a rack's words, and drawing each kind of picture."""

from collections.abc import Callable
from datetime import UTC, datetime
from random import Random
from statistics import median
from time import perf_counter

from benchmarks.report import Report
from bot.games import offers
from bot.games.people import Person, Place
from bot.games.round import Kind
from bot.render import reveal
from bot.render.pictures import chart
from bot.render.reply import Picture
from scoring.words.rack import deal

NOW = datetime(2026, 1, 1, tzinfo=UTC)
NAMES = (
    "alice",
    "bob",
    "Zoë",
    "_ace_",
    "the longest name that Discord has",
    "龍",
    "Иван",
    "h",
    "i",
    "j",
)


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def showdown(players: int, random: Random) -> Picture:
    people = [Person(number + 1, name) for number, name in enumerate(NAMES[:players])]
    kind = Kind.DUEL if players == 2 else Kind.TABLE
    round = offers.open_round(1, kind, people[:1], Place(1), deal(random), NOW)
    for person in people:
        word = random.choice(round.rack.common_words()[:12]).word
        round = round.take_seat(person, 0, NOW).play(person.id, word, person.id, NOW)
    return reveal.result(round.reveal(1, NOW)).picture


def main() -> None:
    random, report = Random(1), Report()
    racks = [deal(random) for _ in range(2000)]
    report.at_most(
        "a rack's words, slowest of 2,000", max(milliseconds(r.words) for r in racks), 2, " ms"
    )
    ratings = [1000 + random.randrange(-200, 200) for _ in range(51)]
    drawings = {
        "duel": [showdown(2, random).draw for _ in range(100)],
        "table of ten": [showdown(10, random).draw for _ in range(100)],
        "chart": [lambda: chart.draw("alice", ratings, "Rating")] * 100,
    }
    for name, draws in drawings.items():
        times = list(map(milliseconds, draws))
        report.at_most(f"picture: {name} (first {times[0]:.0f} ms)", median(times), 30, " ms")
    report.close()


if __name__ == "__main__":
    main()
