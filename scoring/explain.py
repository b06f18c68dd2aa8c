"""A verdict as a plain sentence. Every message about why one hand beats another is here."""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum

from scoring.ladder import Category
from scoring.ranking import Decider, Group, Value
from scoring.wording import Wording, later


class Form(StrEnum):
    """The grammatical form of a letter's or rank's name. Each value is a gettext context."""

    ONE = "one, as in “king beats …”, “high card king” and “with king”"
    ONE_BEATEN = "one, as in “… beats king”"
    SEVERAL = "several, as in “kings beat …” and “two pair, kings and …”"
    SEVERAL_BEATEN = "several, as in “… beat kings”"
    SET = "several, as in “a pair of kings”, “three kings” and “four kings”"

    @property
    def is_plural(self) -> bool:
        return self not in (Form.ONE, Form.ONE_BEATEN)

    @classmethod
    def of(cls, group: Group[Value], beaten: bool = False) -> "Form":
        if group.size > 1:
            return cls.SEVERAL_BEATEN if beaten else cls.SEVERAL
        return cls.ONE_BEATEN if beaten else cls.ONE


Namer = Callable[[Wording, Value, Form], str]
"""Names a letter or a rank."""

_LABEL, _PHRASE = "a hand, as a label", "a hand, as in “a pair beats …”"
_BEATEN = "a hand, as in “… beats a pair”"

_RUNS = {Category.STRAIGHT, Category.FLUSH, Category.STRAIGHT_FLUSH}
_NAMES = {
    # As a label, and as it stands in a sentence.
    Category.FIVE_OF_A_KIND: ("five of a kind", "five of a kind"),
    Category.STRAIGHT_FLUSH: ("straight flush", "a straight flush"),
    Category.FOUR_OF_A_KIND: ("four of a kind", "four of a kind"),
    Category.FULL_HOUSE: ("full house", "a full house"),
    Category.FLUSH: ("flush", "a flush"),
    Category.STRAIGHT: ("straight", "a straight"),
    Category.THREE_OF_A_KIND: ("three of a kind", "three of a kind"),
    Category.TWO_PAIR: ("two pair", "two pair"),
    Category.PAIR: ("pair", "a pair"),
    Category.HIGH_CARD: ("high card", "high card"),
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


def inflected() -> Iterator[tuple[str, str]]:
    """Yield each name in each grammatical form, as (context, text) for the catalogues."""
    for label, phrase in _NAMES.values():
        yield from ((_LABEL, label), (_PHRASE, phrase), (_BEATEN, phrase))
    for form in Form:
        yield form, _letters(form)


def letter_name(say: Wording, letter: str, form: Form) -> str:
    return say.within(form, _letters(form), letter=letter)


def _letters(form: Form) -> str:
    return "{letter}s" if form.is_plural else "{letter}"


def category_label(say: Wording, category: Category) -> str:
    return say.within(_LABEL, _NAMES[category][0])


def category_phrase(say: Wording, category: Category, beaten: bool = False) -> str:
    """Return a category as it stands in a sentence: "a pair", but "two pair"."""
    return say.within(_BEATEN if beaten else _PHRASE, _NAMES[category][1])


def win(say: Wording, winner: str, why: str) -> str:
    return say("{winner} wins: {reason}.", winner=winner, reason=why)


def tie(say: Wording, why: str) -> str:
    return say("Tie: {reason}.", reason=why)


def same_letters(say: Wording, words: Sequence[str], anagrams: bool = True) -> str:
    """Return why these words tie, as a clause."""
    different = list(dict.fromkeys(words))
    if len(words) > 2 and len(different) == 1:
        return say.plural(
            "{word} was played {count} time",
            "{word} was played {count} times",
            len(words),
            word=words[0],
        )
    if not anagrams:
        return say("{words} make the same hand", words=say.all_of(different))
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
        losing=category_phrase(say, losing, beaten=True),
    )


def reason(say: Wording, decider: Decider[Value], name: Namer[Value]) -> str:
    """Return the one thing that decided, as a clause: "four Gs beat four Os"."""
    category, better, worse = decider.winning, decider.better, decider.worse
    if better is None:
        return beats(say, category, decider.losing)

    several = better.size > 1
    counted = several and not decider.shared and category is not Category.TWO_PAIR
    facts = {"better": name(say, better.value, Form.SET if counted else Form.of(better))}
    if worse:
        beaten = bool(decider.shared) or category is not Category.HIGH_CARD
        facts["worse"] = name(say, worse.value, Form.SET if counted else Form.of(worse, beaten))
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
            "low": name(say, low.value, Form.of(low)),
            "high": name(say, high.value, Form.of(high)),
        }
        if low.size > 1:
            return say("both have {held}, then {low} are lower than {high}", **facts)
        return say("both have {held}, then {low} is lower than {high}", **facts)
    return say("{low} is lower than {high}", low=hands[0], high=hands[1])


def holding(
    say: Wording, category: Category, groups: Sequence[Group[Value]], name: Namer[Value]
) -> str:
    """Describe a hand by its leading groups, or by all of them: "a pair of Ps with A and E"."""
    counted = category is not Category.TWO_PAIR
    lead, *rest = names = [
        name(say, group.value, Form.SET if counted and group.size > 1 else Form.of(group))
        for group in groups
    ]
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
