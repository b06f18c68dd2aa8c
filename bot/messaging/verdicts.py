"""The sentences that say which word wins and why, shared by the judge and every game."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from bot.language.catalogue import Language
from bot.messaging.markup import bold, capitalised, masked
from scoring import Category, Hand, compare, explain
from scoring.words.verdict import are_anagrams

_reason = lru_cache(512)(explain.reason)  # Whatever the words, a few reasons decide most duels.


def in_bold(hand: Hand) -> str:
    return bold(plain_word(hand))


def sentence(say: Language, ranked: Sequence[Hand], name: Callable[[Hand], str] = in_bold) -> str:
    """Return who wins among hands sorted best first, and what set them above the runner-up."""
    best = ranked[0]
    if ranked[1:] and ranked[1] == best:
        equals = [hand for hand in ranked if hand == best]
        why = explain.same_letters(say, list(map(name, equals)), are_anagrams(equals))
        return explain.tie(say, why)
    return explain.win(say, name(best), why_first(say, ranked))


def why_first(say: Language, ranked: Sequence[Hand]) -> str:
    """Return why the first hand beats the second, as a clause. In lowball, the first is lower."""
    decider = compare(*ranked[:2]).decider if ranked[1:] else None
    if decider is None:
        return say("it is the only word")
    if ranked[0] < ranked[1]:
        return explain.lower(say, decider, explain.letter_name)
    return _reason(say, decider, explain.letter_name)


def with_wilds(say: Language, hand: Hand, held: str) -> str:
    """Return a hand's name, with what any wild letter became: "a straight, with T as E"."""
    if hand.wild is None:
        return held
    letters = say.all_of(hand.wild_as)
    return say("{held}, with {wild} as {letters}", held=held, wild=hand.wild, letters=letters)


def label(say: Language, hand: Hand) -> str:
    return with_wilds(say, hand, explain.category_label(say, hand.category))


def phrase(say: Language, hand: Hand) -> str:
    return with_wilds(say, hand, explain.category_phrase(say, hand.category))


def word_and_wilds(say: Language, hand: Hand, word: str) -> str:
    """Return a word as it is shown, with what any wild letter became: "FIGHT (T as E)"."""
    if hand.wild is None:
        return word
    letters = say.all_of(hand.wild_as)
    return say("{word} ({wild} as {letters})", word=word, wild=hand.wild, letters=letters)


def title_and_reason(say: Language, winner: str | None, why: str) -> tuple[str, str]:
    return title(say, winner), as_sentence(say, why)


def title(say: Language, winner: str | None) -> str:
    return say("Tie") if winner is None else say("{winner} wins", winner=winner)


def as_sentence(say: Language, clause: str) -> str:
    return capitalised(say("{clause}.", clause=clause))


def plain_word(hand: Hand) -> str:
    return masked(hand.spelled, hand.language)


def among_players(
    say: Language, hands: Sequence[Hand], names: Sequence[str], word: Callable[[Hand], str]
) -> str:
    """Return a result's first line, given the hands and their players' names, best first."""
    if hands[0] in hands[1:]:
        return explain.tie(say, shared_first(say, hands, names, word))
    return sentence(say, hands, word)


def shared_first(
    say: Language, hands: Sequence[Hand], names: Sequence[str], word: Callable[[Hand], str]
) -> str:
    first = [hand for hand in hands if hand == hands[0]]
    words = list(dict.fromkeys(map(word, first)))
    facts = {"names": say.all_of(names[: len(first)]), "words": say.all_of(words)}
    if not are_anagrams(first):
        return say("{names} share first with {words}, which make the same hand", **facts)
    if words[1:]:
        return say("{names} share first with {words}, which hold the same letters", **facts)
    return say("{names} share first with {words}", **facts)


def deciding_letters(hands: Sequence[Hand]) -> dict[Hand, str]:
    """Return the letters to mark in the winner and in the runner-up."""
    pair = sorted(hands[:2], reverse=True)
    decider = compare(*pair).decider if pair[1:] else None
    if decider is None:
        return {}
    if decider.better and decider.worse:
        return {pair[0]: decider.better.value, pair[1]: decider.worse.value}
    return {
        hand: "".join(
            g.value for g in hand.groups if g.size > 1 or hand.category is Category.STRAIGHT
        )
        for hand in pair
    }
