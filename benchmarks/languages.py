"""Each language's words, racks, levels, dailies and Hold'em deals, and what loading it costs."""

import subprocess
import sys
from statistics import median
from time import perf_counter, process_time

from benchmarks.report import Report
from scoring import languages, lexicon
from scoring.words.lexicon import wide_list
from scoring.words.lists import WIDE
from tests import trials

RACKS, DAYS, DEALS = 600, 731, 500
LOAD = """
import os, sys, time, scoring
from scoring.words.lexicon import wide_list
def megabytes():
    with open("/proc/self/statm") as pages:
        return int(pages.read().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
before, start = megabytes(), time.process_time()
for code in sys.argv[1:]:
    wide_list("en") if code == "wide" else scoring.lexicon(code)
print(time.process_time() - start, megabytes() - before)
"""


def loading(*codes: str) -> tuple[float, float]:
    """Return the seconds and resident megabytes that lexicons add to a new process."""
    runs = [subprocess.check_output([sys.executable, "-c", LOAD, *codes]).split() for _ in range(5)]
    seconds, megabytes = (median(map(float, column)) for column in zip(*runs, strict=True))
    return seconds, megabytes


def measure(code: str, report: Report) -> None:
    words, (seconds, megabytes) = lexicon(code), loading(code)
    print(
        f"\n{code}: {len(words.dictionary.entries):,} words, "
        f"{words.dictionary.common.bit_count():,} common; "
        f"loads in {seconds:.2f} s, into {megabytes:.1f} MB"
    )
    for twist in trials.TWISTS:
        start = perf_counter()
        racks = trials.racks(words, twist, RACKS)
        each = (perf_counter() - start) / RACKS * 1000
        counts = [len(rack.common_words()) for rack in racks]
        name = twist or "plain"
        label = f"{name}: fewest common words (median {median(counts):.0f}; {each:.0f} ms a rack)"
        report.at_least(label, min(counts), 20)
        normal, hard, expert = trials.level_shares(racks)
        report.at_least(f"{name}: normal beats easy", normal * 100, 60, "%")
        report.at_least(f"{name}: hard beats normal", hard * 100, 60, "%")
        report.at_least(f"{name}: expert beats hard", expert * 100, 65, "%")

    puzzles, slowest, start = [], 0.0, process_time()
    for puzzle in trials.dailies(words, DAYS):
        puzzles.append(puzzle)
        slowest, start = max(slowest, process_time() - start), process_time()
    answers = len({puzzle.answer for puzzle in puzzles})
    label = f"dailies: fewest common words ({answers} answers; slowest deal {slowest:.2f} s)"
    report.at_least(label, min(len(puzzle.rack.common_words()) for puzzle in puzzles), 20)
    report.at_least("dailies: soonest repeat", trials.shortest_repeat(puzzles), 367, " days")
    fewest = min(trials.holdem_words(words, players=8, deals=DEALS))
    report.at_least("Hold'em for eight: fewest common words", fewest, 3)


def main() -> None:
    report = Report()
    report.at_most("every lexicon together", loading(*languages())[1], 40, " MB")
    seconds, megabytes = loading(WIDE)
    print(f"wide list: {len(wide_list('en').entries):,} words; {seconds:.2f} s, {megabytes:.1f} MB")
    for code in sys.argv[1:] or languages():
        measure(code, report)
    report.close()


if __name__ == "__main__":
    main()
