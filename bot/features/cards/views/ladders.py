"""The replies of `odds` and `why`: how rare each kind of hand is, and why one beats another."""

from itertools import pairwise

from bot.language.catalogue import Language
from bot.messaging.markup import bold, capitalised, lines, masked, sentences, small_print
from scoring import Category, Hand
from scoring.cards import census as cards
from scoring.explain import beats, category_label, category_phrase
from scoring.ladder import CARDS, WORDS, Chain, Ladder
from scoring.wording import later
from scoring.words import census as words

_HEADINGS: dict[tuple[Ladder, ...], str] = {
    (WORDS,): later("In words:"),
    (CARDS,): later("In cards:"),
    (WORDS, CARDS): later("In words and cards:"),
}


def one_in(say: Language, part: int, whole: int) -> str:
    ratio = whole / part
    return say("1 in {number}", number=say.number(ratio, 0 if ratio >= 100 else 1))


def odds(say: Language, alphabet: str) -> str:
    royal, strings = cards.ROYAL_FLUSHES, words.all_strings(alphabet)
    word_counts = {
        category_label(say, rung): words.strings_in(rung, alphabet) for rung in WORDS.rungs
    }
    card_counts = {
        say("royal flush"): royal,
        say("other straight flush"): cards.hands_in(Category.STRAIGHT_FLUSH) - royal,
        **{category_label(say, rung): cards.hands_in(rung) for rung in CARDS.rungs[2:]},
    }
    return lines(
        say("**Words**, of {total} strings", total=say.number(strings)),
        *(_odds_line(say, name, count, strings) for name, count in word_counts.items()),
        small_print(say("A straight is rarer than four of a kind, but the ladder is poker's.")),
        say("**Cards**, of {total} hands", total=say.number(cards.ALL_HANDS)),
        *(_odds_line(say, name, count, cards.ALL_HANDS) for name, count in card_counts.items()),
    )


def strings_beaten(say: Language, hand: Hand) -> str:
    """Return the share of all strings that a word beats, never rounded to 0% or 100%."""
    part, whole = words.strings_beaten(hand), words.all_strings(hand.language)
    decimals = 0 if part in (0, whole) else 1
    while 0 < min(part, whole - part) * 10 ** (decimals + 2) < whole:
        decimals += 1
    return say(
        "{word} beats {share} of all {total} five-letter strings.",
        word=bold(masked(masked(hand.spelled, hand.language), say.code)),
        share=say.percent(part / whole, decimals),
        total=say.number(whole),
    )


def proof(say: Language, one: Category, other: Category, royals: int) -> str:
    """Return the steps between two categories, on each ladder that has them both."""
    royal = say("A royal flush is the highest straight flush.") if royals else None
    if one is other and royals:
        outcome = say("**Royal flush** wins.") if royals == 1 else say("Tie: suits break no ties.")
        return sentences(outcome, royal)
    if one is other:
        return say(
            "Tie on the ladder: both are {hand}, so the higher one wins.",
            hand=category_phrase(say, one),
        )
    chains: dict[Chain, list[Ladder]] = {}
    for ladder in (WORDS, CARDS):
        if chain := ladder.chains.get((one, other)) or ladder.chains.get((other, one)):
            chains.setdefault(chain, []).append(ladder)
    winner, *between, loser = next(iter(chains))
    steps = [
        lines(
            say(_HEADINGS[tuple(ladders)]), *(f"- {beats(say, x, y)}" for x, y in pairwise(chain))
        )
        for chain, ladders in chains.items()
    ]
    if between or len(chains) > 1:
        why = say("The rule: if x beats y and y beats z, then x beats z.")
    else:
        why = say("They are neighbours, so this one is given.")
    return lines(
        say(
            "{winner} wins against {loser}.",
            winner=bold(capitalised(category_label(say, winner))),
            loser=category_phrase(say, loser, beaten=True),
        ),
        royal,
        *steps,
        _rarities(say, winner, loser),
        small_print(why),
    )


def _rarities(say: Language, winner: Category, loser: Category) -> str | None:
    if Category.FIVE_OF_A_KIND in (winner, loser):  # Five of a kind needs a wild card.
        return None
    return say(
        "Of five-card hands, {rarer} is {winner}, and {commoner} is {loser}.",
        winner=category_phrase(say, winner),
        rarer=one_in(say, cards.hands_in(winner), cards.ALL_HANDS),
        loser=category_phrase(say, loser),
        commoner=one_in(say, cards.hands_in(loser), cards.ALL_HANDS),
    )


def derived(say: Language) -> str:
    return lines(
        say(
            "Each ladder is stated as neighbours. One rule gives the rest: "
            "if x beats y and y beats z, then x beats z."
        ),
        _derived_from(say, say("Words"), WORDS),
        _derived_from(say, say("Cards"), CARDS),
    )


def _derived_from(say: Language, name: str, ladder: Ladder) -> str:
    follows = ladder.chains.keys() - set(ladder.facts)
    beaten = {
        category_label(say, x): [category_label(say, y) for y in ladder.rungs if (x, y) in follows]
        for x in ladder.rungs
    }
    return lines(
        say.plural(
            "{ladder}: {derived} derived from {count} fact",
            "{ladder}: {derived} derived from {count} facts",
            len(ladder.facts),
            ladder=bold(name),
            derived=len(follows),
        ),
        *(
            "- " + say("{winner} beats {losers}", winner=winner, losers=say.all_of(losers))
            for winner, losers in beaten.items()
            if losers
        ),
    )


def _odds_line(say: Language, name: str, count: int, total: int) -> str:
    share = count / total
    decimals = next(places for places in range(1, 9) if share * 100 * 10**places >= 10)
    return " · ".join(
        (name, say.number(count), say.percent(share, decimals), one_in(say, count, total))
    )
