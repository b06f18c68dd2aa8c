"""A verdict as a plain sentence. Every message about why one hand beats another is here."""

from collections.abc import Callable, Sequence

from scoring.ladder import Category
from scoring.ranking import Decider, Group, Value
from scoring.wording import Wording, later

Namer = Callable[[Wording, Value, bool], str]
"""Names a letter or a rank, in the plural if asked."""

_RUNS = {Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH}
_NAMES = {
    # As a label, and as it stands in a sentence.
    Category.FIVE_OF_A_KIND: (later("five of a kind"), later("five of a kind")),
    Category.STRAIGHT_FLUSH: (later("straight flush"), later("a straight flush")),
    Category.FOUR_OF_A_KIND: (later("four of a kind"), later("four of a kind")),
    Category.FULL_HOUSE: (later("full house"), later("a full house")),
    Category.FLUSH: (later("flush"), later("a flush")),
    Category.STRAIGHT: (later("straight"), later("a straight")),
    Category.THREE_OF_A_KIND: (later("three of a kind"), later("three of a kind")),
    Category.TWO_PAIR: (later("two pair"), later("two pair")),
    Category.PAIR: (later("pair"), later("a pair")),
    Category.HIGH_CARD: (later("high card"), later("high card")),
}
_LEADING_GROUP_WINS = {
    Category.FIVE_OF_A_KIND: later("five {better} beat five {worse}"),
    Category.FOUR_OF_A_KIND: later("four {better} beat four {worse}"),
    Category.FULL_HOUSE: later("both have a full house, and three {better} beat three {worse}"),
    Category.THREE_OF_A_KIND: later("three {better} beat three {worse}"),
    Category.TWO_PAIR: later("both have two pair, and {better} beat {worse} on top"),
    Category.PAIR: later("a pair of {better} beats a pair of {worse}"),
    Category.HIGH_CARD: later("high card {better} beats high card {worse}"),
}
_ONE_GROUP = {
    # By the group's size: alone, and with kickers.
    5: (later("five {lead}"), ""),
    4: (later("four {lead}"), later("four {lead} with {kickers}")),
    3: (later("three {lead}"), later("three {lead} with {kickers}")),
    2: (later("a pair of {lead}"), later("a pair of {lead} with {kickers}")),
    1: (later("high card {lead}"), later("high card {lead} with {kickers}")),
}


def letter_name(say: Wording, letter: str, plural: bool) -> str:
    return say.within("several of one letter", "{letter}s", letter=letter) if plural else letter


def category_label(say: Wording, category: Category) -> str:
    return say(_NAMES[category][0])


def category_phrase(say: Wording, category: Category) -> str:
    """Return a category as it stands in a sentence: "a pair", but "two pair"."""
    return say(_NAMES[category][1])


def win(say: Wording, winner: str, why: str) -> str:
    return say("{winner} wins: {reason}.", winner=winner, reason=why)


def tie(say: Wording, why: str) -> str:
    return say("Tie: {reason}.", reason=why)


def same_letters(say: Wording, words: Sequence[str]) -> str:
    """Return why these words tie, as a clause."""
    different = list(dict.fromkeys(words))
    if len(words) > 2 and len(different) == 1:
        return say.plural(
            "{word} was played {count} time",
            "{word} was played {count} times",
            len(words),
            word=words[0],
        )
    return say(
        "{words} hold the same letters", words=say.all_of(different if different[1:] else words)
    )


def same_ranks(say: Wording, hands: Sequence[str], held: str) -> str:
    """Return why these hands of cards tie, as a clause."""
    return say(
        "{hands} each have {held}, and suits break no ties", hands=say.all_of(hands), held=held
    )


def beats(say: Wording, winning: Category, losing: Category) -> str:
    return say(
        "{winning} beats {losing}",
        winning=category_phrase(say, winning),
        losing=category_phrase(say, losing),
    )


def reason(say: Wording, decider: Decider[Value], name: Namer[Value]) -> str:
    """Return the one thing that decided, as a clause: "four Gs beat four Os"."""
    category, better, worse = decider.winning, decider.better, decider.worse
    if better is None:
        return beats(say, category, decider.losing)

    several = better.size > 1
    facts = {"better": name(say, better.value, several)}
    if worse:
        facts["worse"] = name(say, worse.value, several)
    if decider.shared or worse is None:
        facts["held"] = holding(say, category, decider.shared, name)
        if worse is None:
            return say("both have {held}, then {better} beats no card", **facts)
        if several:
            return say("both have {held}, then {better} beat {worse}", **facts)
        return say("both have {held}, then {better} beats {worse}", **facts)
    if category in _RUNS:
        facts["held"] = category_phrase(say, category)
        return say("both have {held}, and {better} beats {worse} on top", **facts)
    return say(_LEADING_GROUP_WINS[category], **facts)


def lower(say: Wording, decider: Decider[str], name: Namer[str]) -> str:
    """Return why the losing word is the lower one, as a clause. In lowball, that is why it wins."""
    category, high, low = decider.winning, decider.better, decider.worse
    if high is None or low is None:
        hands = category_phrase(say, decider.losing), category_phrase(say, category)
    elif not decider.shared:
        hands = holding(say, category, [low], name), holding(say, category, [high], name)
    else:
        facts = {
            "held": holding(say, category, decider.shared, name),
            "low": name(say, low.value, low.size > 1),
            "high": name(say, high.value, high.size > 1),
        }
        if low.size > 1:
            return say("both have {held}, then {low} are lower than {high}", **facts)
        return say("both have {held}, then {low} is lower than {high}", **facts)
    return say("{low} is lower than {high}", low=hands[0], high=hands[1])


def holding(
    say: Wording, category: Category, groups: Sequence[Group[Value]], name: Namer[Value]
) -> str:
    """Describe a hand by its leading groups, or by all of them: "a pair of Ps with A and E"."""
    lead, *rest = names = [name(say, group.value, group.size > 1) for group in groups]
    match category, rest:
        case Category.FULL_HOUSE, []:
            return say("a full house with three {lead}", lead=lead)
        case Category.FULL_HOUSE, [pair]:
            return say("a full house with three {lead} and two {pair}", lead=lead, pair=pair)
        case Category.FLUSH, [_, _, _, _]:
            return say("a flush of {cards}", cards=say.all_of(names))
        case Category.FLUSH, _:
            return say("a flush with {cards} on top", cards=say.all_of(names))
        case Category.STRAIGHT, _:
            return say("a straight with {lead} on top", lead=lead)
        case Category.STRAIGHT_FLUSH, _:
            return say("a straight flush with {lead} on top", lead=lead)
        case Category.TWO_PAIR, []:
            return say("two pair with {lead} on top", lead=lead)
        case Category.TWO_PAIR, [pair]:
            return say("two pair, {lead} and {pair}", lead=lead, pair=pair)
        case Category.TWO_PAIR, [pair, last]:
            return say(
                "two pair, {lead} and {pair}, with {kicker}", lead=lead, pair=pair, kicker=last
            )
    alone, with_kickers = _ONE_GROUP[groups[0].size]
    return say(with_kickers, lead=lead, kickers=say.all_of(rest)) if rest else say(alone, lead=lead)
