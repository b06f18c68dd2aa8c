"""Cards dealt from a shuffled deck, and a cut."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.render.cards.hands import is_royal, named
from bot.render.cards.spread import Row, illustrated
from bot.render.ladders import one_in
from bot.render.reply import Reply
from bot.render.text import display_name, lines, ordinal, printable
from scoring import Category
from scoring.cards import Card, CardHand, census, score
from scoring.cards.card import AnyCard, written
from scoring.cards.hand import MOST_CARDS
from scoring.explain import category_phrase

_ROW = 13


class Cutter(NamedTuple):
    name: str
    id: int | None = None


def dealt(cards: Sequence[AnyCard]) -> Reply:
    if len(cards) <= MOST_CARDS:
        hand = score(cards)
        return named(cards, hand, _odds(hand) if len(cards) >= 5 else None)
    title = f"{len(cards)} cards, in the order dealt"
    rows = [Row(cards[start : start + _ROW]) for start in range(0, len(cards), _ROW)]
    text = lines(f"**{title}**", *(written(row.cards) for row in rows))
    return illustrated(text, title, "", rows)


def cut(order: Sequence[tuple[Cutter, Sequence[Card]]]) -> Reply:
    names = [display_name(who.name, f"<@{who.id}>" if who.id else "Someone") for who, _ in order]
    text = lines(
        f"**{names[0]}** wins the cut, and **{names[-1]}** is last.",
        *(
            f"{ordinal(place)} {name} · {', then '.join(map(str, cards))}"
            for place, (name, (_, cards)) in enumerate(zip(names, order, strict=True), 1)
        ),
        "-# Ties drew again." if any(cards[1:] for _, cards in order) else None,
    )
    rows = [
        Row(cards, printable(who.name), ordinal(place), won=place == 1)
        for place, (who, cards) in enumerate(order, 1)
    ]
    return illustrated(text, "The cut", "", rows)


def _odds(hand: CardHand) -> str:
    if hand.category is Category.FIVE_OF_A_KIND:
        return "Without a joker, that can't happen at all."
    name, count = category_phrase(hand.category), census.hands_in(hand.category)
    if is_royal(hand):
        name, count = hand.name, census.ROYAL_FLUSHES
    return f"Odds of {name} in five cards, without jokers: {one_in(count, census.ALL_HANDS)}."
