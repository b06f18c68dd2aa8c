"""The run's balance in each language, by seeded simulation. Name languages to check only those."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from benchmarks.report import Report
from bot.features.run.rules.jokers import JOKERS
from scoring import Category, languages
from scoring.ladder import WORDS
from tests.bot.features.run.simulation import KNOWS_ALL, Played, play_many

RUNS = 300
STRAIGHT = WORDS.place(Category.STRAIGHT)


def won(runs: list[Played]) -> float:
    return 100 * fmean(each.won for each in runs)


def has_a_big_hand(run: Played) -> bool:
    reached = run.scores[: run.cleared + 1]
    return any(WORDS.place(each.hand.category) <= STRAIGHT for each in reached)


def figures(language: str) -> dict[str, float]:
    good = play_many(language, RUNS, 13)
    offered = Counter(key for run in good for offer in run.course.offers for key in offer)
    taken = Counter(key for run in good for key in run.taken)
    shares = [100 * taken[key] / offered[key] for key in JOKERS]
    return {
        "few": won(play_many(language, RUNS, 3)),
        "good": won(good),
        "all": won(play_many(language, RUNS, KNOWS_ALL)),
        "random": won(play_many(language, RUNS, 13, chooses_well=False)) / won(good),
        "big": 100 * fmean(map(has_a_big_hand, good)),
        "least": min(shares),
        "most": max(shares),
    }


def main() -> None:
    report, codes = Report(), sys.argv[1:] or languages()
    with ProcessPoolExecutor() as pool:
        for code, found in zip(codes, pool.map(figures, codes), strict=True):
            report.at_most(f"{code}: wins, noticing 3 words", found["few"], 14.99, "%")
            report.at_least(f"{code}: wins, noticing 13", found["good"], 35, "%")
            report.at_most(f"{code}: wins, noticing 13", found["good"], 55, "%")
            report.at_least(f"{code}: wins, knowing all", found["all"], 75, "%")
            report.at_most(f"{code}: jokers at random, against well", found["random"], 0.6, "×")
            report.at_least(f"{code}: runs with a straight or better", found["big"], 33.4, "%")
            report.at_least(f"{code}: the least taken joker", found["least"], 1, "%")
            report.at_most(f"{code}: the most taken joker", found["most"], 90, "%")
    report.close()


if __name__ == "__main__":
    main()
