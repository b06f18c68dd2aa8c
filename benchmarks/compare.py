"""`compare` from strings, beside a plain `Counter` implementation; and the cost of the import."""

import subprocess
import sys
from collections.abc import Callable
from random import Random
from statistics import median
from string import ascii_lowercase
from time import perf_counter

from benchmarks.report import Report
from scoring import compare
from tests.scoring.words import plain

IMPORT = "from time import perf_counter as now; t = now(); import scoring; print(now() - t)"


def microseconds(judge: Callable[[str, str], object], duels: list[tuple[str, str]]) -> float:
    start = perf_counter()
    for first, second in duels:
        judge(first, second)
    return (perf_counter() - start) / len(duels) * 1e6


def main() -> None:
    random = Random(1)
    ours, theirs = [], []
    for _ in range(9):
        words = ["".join(random.choices(ascii_lowercase, k=5)) for _ in range(100_000)]
        duels = list(zip(words[::2], words[1::2], strict=True))
        ours.append(microseconds(compare, duels))
        theirs.append(microseconds(plain.winner, duels))
    print(f"compare {median(ours):.2f} µs, Counter {median(theirs):.2f} µs")
    imports = [float(subprocess.check_output([sys.executable, "-c", IMPORT])) for _ in range(9)]

    report = Report()
    report.at_least("speed against Counter", median(theirs) / median(ours), 1.5, "×")
    report.at_most("import scoring", median(imports) * 1000, 50, " ms")
    report.close()


if __name__ == "__main__":
    main()
