"""A verdict as a plain sentence. All the English for why one hand beats another is here."""

from collections.abc import Callable, Sequence

from scoring.ladder import Category
from scoring.ranking import Decider, Group, Value

Namer = Callable[[Value, bool], str]
"""Names a letter or a rank, in the plural if asked."""

_NUMBERS = {3: "three", 4: "four", 5: "five"}
_RUNS = {Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH}
_COUNTABLE = _RUNS | {Category.FULL_HOUSE, Category.PAIR}


def letter_name(letter: str, plural: bool) -> str:
    return f"{letter}s" if plural else letter


def listing(items: Sequence[str], joint: str = "and") -> str:
    """Return "A", "A and B" or "A, B and C"."""
    *most, last = items
    return f"{', '.join(most)} {joint} {last}" if most else last


def category_phrase(category: Category) -> str:
    """Return a category as it stands in a sentence: "a pair", but "two pair"."""
    return f"a {category}" if category in _COUNTABLE else str(category)


def win(winner: str, decider: Decider[Value], name: Namer[Value]) -> str:
    return f"{winner} wins: {reason(decider, name)}."


def tie(words: Sequence[str]) -> str:
    different = list(dict.fromkeys(words))
    if len(words) > 2 and len(different) == 1:
        return f"Tie: {words[0]} was played {len(words)} times."
    return f"Tie: {listing(different if different[1:] else words)} hold the same letters."


def split_pot(hands: Sequence[str], held: str) -> str:
    return f"Tie: {listing(hands)} each have {held}, and suits break no ties."


def reason(decider: Decider[Value], name: Namer[Value]) -> str:
    """Return the one thing that decided, as a clause: "four Gs beat four Os"."""
    category, better, worse = decider.winning, decider.better, decider.worse
    if better is None:
        return f"{category_phrase(category)} beats {category_phrase(decider.losing)}"

    plural = better.size > 1
    beats = "beat" if plural else "beats"
    contest = f"{name(better.value, plural)} {beats} "
    contest += name(worse.value, plural) if worse else "no card"
    if decider.shared or worse is None:
        return f"both have {holding(category, decider.shared, name)}, then {contest}"
    if category in _RUNS or category is Category.TWO_PAIR:
        return f"both have {category_phrase(category)}, and {contest} on top"

    ours, theirs = _group_phrase(better, name), _group_phrase(worse, name)
    if category is Category.FULL_HOUSE:
        return f"both have a full house, and {ours} beat {theirs}"
    return f"{ours} {'beat' if better.size > 2 else 'beats'} {theirs}"


def holding(category: Category, groups: Sequence[Group[Value]], name: Namer[Value]) -> str:
    """Describe a hand by its leading groups, or by all of them: "a pair of Ps with A and E"."""
    lead = groups[0]
    names = [name(group.value, group.size > 1) for group in groups]
    if category is Category.FULL_HOUSE:
        pair = f" and two {names[1]}" if groups[1:] else ""
        return f"a full house with three {names[0]}{pair}"
    if category is Category.FLUSH and len(groups) == 5:
        return f"a flush of {listing(names)}"
    if category in _RUNS:
        top = listing(names) if category is Category.FLUSH else names[0]
        return f"{category_phrase(category)} with {top} on top"
    if category is Category.TWO_PAIR:
        if not groups[1:]:
            return f"two pair with {names[0]} on top"
        made, kickers = f"two pair, {names[0]} and {names[1]}", names[2:]
        return f"{made}, with {kickers[0]}" if kickers else made
    made, kickers = _group_phrase(lead, name), names[1:]
    return f"{made} with {listing(kickers)}" if kickers else made


def _group_phrase(group: Group[Value], name: Namer[Value]) -> str:
    if group.size == 1:
        return f"high card {name(group.value, False)}"
    return f"{_NUMBERS.get(group.size, 'a pair of')} {name(group.value, True)}"
