"""What several of the run's screens show: its title, a joker, and a word's sum."""

from bot.features.run.rules.joker import Joker
from bot.features.run.rules.run import LegResult
from bot.features.run.rules.scored_rack import HAND_VALUES, Bonus, WordScore
from bot.language.catalogue import Language
from bot.messaging.markup import bold, capitalised, lines, small_print
from bot.pictures.scenes import JokerCard
from scoring.explain import category_label

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


def title(say: Language, day: int | None) -> str:
    return say("Run #{number}", number=day) if day else say("Practice run")


def emoji(joker: Joker) -> str:
    return joker.symbol + _AS_EMOJI


def label(say: Language, joker: Joker) -> str:
    return f"{emoji(joker)}\N{NO-BREAK SPACE}{say(joker.name)}"


def explained(say: Language, joker: Joker) -> str:
    return f"{emoji(joker)} {say.labelled(bold(say(joker.name)), say(joker.line))}"


def card(say: Language, joker: Joker) -> JokerCard:
    return JokerCard(joker.symbol, say(joker.name), joker.family)


def product(say: Language, score: WordScore) -> str:
    return f"{score.chips} × {score.mult} = {say.number(score.points)}"


def summed(say: Language, score: WordScore) -> str:
    """Return a word with its sum: "APPLE · 42 × 6 = 252"."""
    return f"{score.spelled} · {product(say, score)}"


def best_of(say: Language, leg: LegResult) -> str:
    """Return a finished rack's best word, and the last try if that was another."""
    assert leg.best
    last = say("Your last try: {sum}", sum=summed(say, leg.words[-1]))
    return lines(broken_down(say, leg.best), None if leg.best is leg.words[-1] else last)


def broken_down(say: Language, score: WordScore) -> str:
    """Return a word's sum, and under it what the hand, the tiles and each joker added."""
    chips, mult = HAND_VALUES[score.hand.category]
    hand = capitalised(category_label(say, score.hand.category))
    tiles = say("tiles +{chips} chips", chips=sum(score.play.values))
    own = f"{hand} {chips} × {mult} · {tiles}"
    added = [
        f"{label(say, each.joker)} {', '.join(effects)}"
        for each in score.bonuses
        if (effects := _effects(say, each, score))
    ]
    return lines(bold(summed(say, score)), *map(small_print, [own, *added]))


def _effects(say: Language, bonus: Bonus, score: WordScore) -> list[str]:
    became = zip(score.word, score.hand.word, strict=True)
    changed = dict.fromkeys((old, new) for old, new in became if old != new and old in bonus.wild)
    return [
        *(say("{wild} as {letter}", wild=old, letter=new) for old, new in changed),
        *[say("+{chips} chips", chips=bonus.chips)] * bool(bonus.chips),
        *[say("+{mult} mult", mult=bonus.mult)] * bool(bonus.mult),
        *[f"×{bonus.times}"] * (bonus.times > 1),
    ]
