"""Both ladders: how rare each rung is, and why one beats another."""

from itertools import pairwise

from bot.render.text import lines
from scoring import Category
from scoring.cards import census as cards
from scoring.explain import category_phrase, listing
from scoring.ladder import CARDS, WORDS, Chain, Ladder
from scoring.words import census as words

_LADDERS = {"Words": WORDS, "Cards": CARDS}
_RULE = "if x beats y and y beats z, then x beats z"


def one_in(part: int, whole: int) -> str:
    ratio = whole / part
    return f"1 in {ratio:,.0f}" if ratio >= 100 else f"1 in {ratio:.1f}"


def odds() -> str:
    royal = cards.ROYAL_FLUSHES
    card_counts = {
        "royal flush": royal,
        "other straight flush": cards.hands_in(Category.STRAIGHT_FLUSH) - royal,
        **{str(category): cards.hands_in(category) for category in CARDS.rungs[2:]},
    }
    return lines(
        f"**Words**, of {words.ALL_STRINGS:,} strings",
        *(_odds_line(rung, words.strings_in(rung), words.ALL_STRINGS) for rung in WORDS.rungs),
        "-# A straight is rarer than four of a kind, but the ladder is poker's.",
        f"**Cards**, of {cards.ALL_HANDS:,} hands",
        *(_odds_line(name, count, cards.ALL_HANDS) for name, count in card_counts.items()),
    )


def proof(one: Category, other: Category, royals: int) -> str:
    """Return the steps between two categories, on each ladder that has them both."""
    royal = "A royal flush is the highest straight flush." if royals else None
    if one is other and royals:
        return f"{'**Royal flush** wins' if royals == 1 else 'Tie: suits break no ties'}. {royal}"
    if one is other:
        return f"Tie on the ladder: both are {category_phrase(one)}, so the higher one wins."
    chains: dict[Chain, list[str]] = {}
    for name, ladder in _LADDERS.items():
        if chain := ladder.chains.get((one, other)) or ladder.chains.get((other, one)):
            chains.setdefault(chain, []).append(name.lower())
    winner, *between, loser = next(iter(chains))
    steps = [
        lines(
            f"In {listing(names)}:",
            *(f"- {category_phrase(x)} beats {category_phrase(y)}" for x, y in pairwise(chain)),
        )
        for chain, names in chains.items()
    ]
    chained = between or len(chains) > 1
    return lines(
        f"**{winner.capitalize()}** wins against {category_phrase(loser)}.",
        royal,
        *steps,
        f"-# The rule: {_RULE}." if chained else "-# They are neighbours, so this one is given.",
    )


def derived() -> str:
    return lines(
        f"Each ladder is stated as neighbours. One rule gives the rest: {_RULE}.",
        *(_derived_from(name, ladder) for name, ladder in _LADDERS.items()),
    )


def _derived_from(name: str, ladder: Ladder) -> str:
    follows = ladder.chains.keys() - set(ladder.facts)
    beaten = {x: [y for y in ladder.rungs if (x, y) in follows] for x in ladder.rungs}
    return lines(
        f"**{name}**: {len(follows)} derived from {len(ladder.facts)} facts",
        *(f"- {x} beats {listing(losers)}" for x, losers in beaten.items() if losers),
    )


def _odds_line(name: str, count: int, total: int) -> str:
    share = count / total * 100
    decimals = next(places for places in range(1, 9) if share * 10**places >= 10)
    return f"{name} · {count:,} · {share:.{decimals}f}% · {one_in(count, total)}"
