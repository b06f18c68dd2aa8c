"""Hold'em's rules at full length: beside pokerkit, and the bots against several kinds of rival."""

from collections import Counter
from random import Random
from time import perf_counter

from benchmarks.report import Report
from bot.features.holdem.rules import bag, bots
from bot.features.holdem.rules.betting import Betting
from bot.play.bot_levels import Level
from tests.bot.features.holdem.beside_pokerkit import compare_hand
from tests.bot.features.holdem.simulation import RIVALS, share_won
from tests.racks import ENGLISH

HANDS, GAMES = 10_000, 1_000
UNTARGETED = ("normal", "a perfect dictionary, always calling")


def slowest_decision(random: Random) -> float:
    times, betting = [], Betting.opened([1000] * 8, 50)
    for number in range(1_000):
        board, (tiles,) = bag.deal(ENGLISH.dictionary, 1, random)
        shown = board[: random.choice(bag.BOARD)]
        start = perf_counter()
        bots.decide(
            bots.Sight(ENGLISH.dictionary, Level.HARD, tiles, shown, str(number)), betting, random
        )
        times.append(perf_counter() - start)
    return 1000 * max(times)


def main() -> None:
    report, random, seen = Report(), Random(2), Counter()
    report.at_most("slowest of 1,000 decisions", slowest_decision(random), 50, " ms")
    for rival in RIVALS:
        won = 100 * share_won(Level.HARD, rival, GAMES)
        if rival in UNTARGETED:
            print(f"     hard against {rival}: {won:.2f}%", flush=True)
        else:
            report.at_least(f"hard against {rival}", won, 60, "%")
    print(f"     normal against easy: {share_won(Level.NORMAL, 'easy', GAMES):.2%}", flush=True)
    for _ in range(HANDS):
        compare_hand(random, seen)
    print("ok   agrees with pokerkit:", ", ".join(f"{n:,} {case}" for case, n in seen.items()))
    report.close()


if __name__ == "__main__":
    main()
