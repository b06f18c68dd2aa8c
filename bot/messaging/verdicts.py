"""Which of some words wins, as the judge and every game put it."""

from collections.abc import Callable, Sequence

from bot.language.catalogue import Language
from bot.messaging.markup import bold, masked, opening
from scoring import Hand, compare, explain


def in_bold(hand: Hand) -> str:
    return bold(masked(hand.word))


def sentence(say: Language, ranked: Sequence[Hand], name: Callable[[Hand], str] = in_bold) -> str:
    """Return who wins among hands sorted best first, and what set them above the runner-up."""
    winner, why = _outcome(say, ranked, name)
    return explain.tie(say, why) if winner is None else explain.win(say, winner, why)


def heading(say: Language, ranked: Sequence[Hand]) -> tuple[str, str]:
    """Return the same as a picture's title and subtitle."""
    return title_and_reason(say, *_outcome(say, ranked, plainly))


def title_and_reason(say: Language, winner: str | None, why: str) -> tuple[str, str]:
    title = say("Tie") if winner is None else say("{winner} wins", winner=winner)
    return title, as_sentence(say, why)


def as_sentence(say: Language, clause: str) -> str:
    return opening(say("{clause}.", clause=clause))


def plainly(hand: Hand) -> str:
    return masked(hand.word)


def _outcome(
    say: Language, ranked: Sequence[Hand], name: Callable[[Hand], str]
) -> tuple[str | None, str]:
    best = ranked[0]
    if len(ranked) == 1:
        return name(best), say("it is the only word")
    if decider := compare(best, ranked[1]).decider:
        return name(best), explain.reason(say, decider, explain.letter_name)
    return None, explain.same_letters(say, [name(hand) for hand in ranked if hand == best])
