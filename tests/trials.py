"""Seeded runs of the games' rules in any language, for the tests and the benchmarks."""

from itertools import pairwise
from random import Random

from bot.features.daily.rules import puzzle
from bot.features.holdem.rules import bag
from bot.play.bot_levels import Level, choose
from scoring import score

TWISTS = (None, "lowball", "key", "wild")


def racks(lexicon, twist, count):
    random = Random(1)
    return [lexicon.deal(random, twist) for _ in range(count)]


def level_shares(dealt):
    """Return the share of decided rounds that each level wins against the one below."""
    random = Random(1)
    hands = [[choose(rack, level, random) for rack in dealt] for level in Level]
    shares = []
    for weaker, stronger in pairwise(hands):
        rounds = zip(dealt, stronger, weaker, strict=True)
        won = [(ours > theirs) != rack.lowball for rack, ours, theirs in rounds if ours != theirs]
        shares.append(sum(won) / len(won))
    return shares


def as_spelled(dealt):
    """Return a puzzle's answer with no wild letter, which is what must not come round again."""
    return score(dealt.answer.word, language=dealt.language)


def dailies(lexicon, days):
    """Yield one puzzle a day, each dealt as the bot does, knowing the past year's answers."""
    random, answers = Random(1), []
    for number in range(1, days + 1):
        used = set(answers[-puzzle.NO_REPEAT_DAYS :])
        dealt = puzzle.deal(number, lexicon, used, random)
        answers.append(as_spelled(dealt))
        yield dealt


def shortest_repeat(puzzles):
    """Return the fewest days between two puzzles with one answer."""
    last, gaps = {}, []
    for each in puzzles:
        if (answer := as_spelled(each)) in last:
            gaps.append(each.number - last[answer])
        last[answer] = each.number
    return min(gaps)


def holdem_words(lexicon, players, deals):
    """Return, for each deal, the fewest common words that any player can make."""
    random = Random(1)
    dealt = (bag.deal(lexicon.dictionary, players, random) for _ in range(deals))
    return [
        min(len(lexicon.rack(board + tiles).common_words()) for tiles in held)
        for board, held in dealt
    ]
