"""Seeded players of the run, who differ in how many words they notice and how they pick jokers."""

from dataclasses import dataclass, field
from math import log
from random import Random
from statistics import fmean

from bot.features.run.rules.course import Course
from bot.features.run.rules.jokers import JOKERS
from bot.features.run.rules.run import MOST_JOKERS
from bot.features.run.rules.scored_rack import TRIES, ScoredRack
from scoring import lexicon

IMAGINED_RACKS = 8
KNOWS_ALL = 1_000


@dataclass
class Played:
    """All six racks are played, and `won` says whether each reached its target."""

    course: Course
    scores: list = field(default_factory=list)
    taken: list = field(default_factory=list)

    @property
    def cleared(self):
        missed = [s.points < t for s, t in zip(self.scores, self.course.targets, strict=True)]
        return [*missed, True].index(True)

    @property
    def won(self):
        return self.cleared == len(self.scores)


def best_noticed(rack, notices, random):
    """An extra try is a longer look, so it adds a third to the words noticed."""
    words = rack.rack.common_words()
    noticed = random.sample(words, min(len(words), notices * rack.tries // TRIES))
    return max((rack.score(hand.word) for hand in noticed), key=lambda each: each.points)


def choices(held, offer):
    """Return each set of jokers that the player could hold next."""
    if len(held) < MOST_JOKERS:
        return [(*held, new) for new in offer]
    return [(*(each for each in held if each is not old), new) for new in offer for old in held]


def play(course, notices, random, imagined=None):
    """With racks to imagine, choose the jokers that do best on those. Otherwise, at random."""
    played, held = Played(course), ()

    def worth(jokers):
        racks = (ScoredRack(each, jokers, kept) for each in samples)
        return fmean(log(best_noticed(each, notices, Random(seed)).points) for each in racks)

    for dealt, offer in zip(course.racks, (*course.offers, ()), strict=True):
        kept = [each.play for each in played.scores]
        played.scores.append(best_noticed(ScoredRack(dealt, held, kept), notices, random))
        kept = [*kept, played.scores[-1].play]
        if options := choices(held, [JOKERS[key] for key in offer]):
            samples, seed = (
                random.sample(imagined or [], IMAGINED_RACKS * bool(imagined)),
                random.random(),
            )
            held = max(options, key=worth) if imagined else random.choice(options)
            played.taken.append(held[-1].key)
    return played


def play_many(language, runs, notices, chooses_well=True):
    """Every kind of player gets the same courses. Nobody sees a course's later racks."""
    words, dealing, random = lexicon(language), Random(1), Random(2)
    imagined = [words.deal(dealing) for _ in range(40)]
    courses = [Course.dealt(words, dealing) for _ in range(runs)]
    return [play(each, notices, random, imagined if chooses_well else None) for each in courses]
