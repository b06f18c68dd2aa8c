"""Dealing, finding a rack's words, and drawing each kind of picture."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from random import Random
from statistics import mean, median
from time import perf_counter

from benchmarks.report import Report
from bot.features.rounds.rules.duel import Duel
from bot.features.rounds.rules.table import Table
from bot.features.rounds.views import reveal
from bot.features.run.rules.jokers import JOKERS
from bot.language.catalogue import language
from bot.messaging.people import Person, Place
from bot.pictures.drawing import draw
from bot.pictures.scenes import JokerCard, Profile, RunCard, RunStep, Scene
from bot.play.match import Match, Result
from bot.play.views.racks import picture
from scoring import Twist, lexicon
from scoring.ladder import WORDS

ENGLISH = lexicon("en")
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


def showdown(players: int, random: Random) -> Scene:
    people = [Person(number + 1, name) for number, name in enumerate(NAMES[:players])]
    round = (Duel if players == 2 else Table).offered(ENGLISH.deal(random), people[:1], NOW)
    for person in people:
        word = random.choice(round.rack.common_words()[:12]).word
        round = round.take_seat(person, NOW).play(person.id, word, NOW)
    results = {position: Result(place) for position, place in round.places().items()}
    return reveal.result(language(), Match(1, Place(1), "en", round, results=results)).picture.scene


def main() -> None:
    random, report = Random(1), Report()
    for twist in (None, *Twist):
        times = [milliseconds(partial(ENGLISH.deal, random, twist)) for _ in range(1000)]
        label = f"mean deal, {twist or 'plain'} (slowest {max(times):.0f} ms)"
        report.at_most(label, mean(times), 10, " ms")
    racks = [ENGLISH.deal(random) for _ in range(2000)]
    report.at_most(
        "a rack's words, slowest of 2,000", max(milliseconds(r.words) for r in racks), 2, " ms"
    )
    trend = [random.randrange(60, 100) for _ in range(60)]
    hands = [(str(each), random.random() < 0.5) for each in WORDS.rungs]
    jokers = [JokerCard(each.symbol, each.name, each.family) for each in JOKERS.values()]
    steps = [RunStep("1,204", cleared=True)] * 6
    drawings = {
        "duel": [showdown(2, random) for _ in range(100)],
        "table of ten": [showdown(10, random) for _ in range(100)],
        "rack": [picture(language(), rack).scene for rack in racks[:100]],
        "profile": [Profile("alice", "", "84%", "Accuracy", trend, hands, [("7", "Streak")])] * 100,
        "finished run": [
            RunCard(
                "Run #1",
                "Every rack cleared!",
                "7,224",
                steps,
                "Biggest hand",
                random.sample(jokers, 4),
            )
            for _ in range(100)
        ],
    }
    for name, scenes in drawings.items():
        times = [milliseconds(partial(draw, scene)) for scene in scenes]
        report.at_most(f"picture: {name} (first {times[0]:.0f} ms)", median(times), 30, " ms")
    report.close()


if __name__ == "__main__":
    main()
