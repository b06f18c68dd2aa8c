"""The replies of `deal` and `cut`."""

from collections.abc import Sequence

from bot.features.cards.views.hands import is_royal, named
from bot.features.cards.views.ladders import one_in
from bot.features.cards.views.picture import with_picture
from bot.language.catalogue import Language
from bot.messaging.markup import bold, lines, literal, mention, printable, small_print
from bot.messaging.people import Person
from bot.messaging.reply import Reply
from bot.pictures.scenes import CardRow
from scoring import Category
from scoring.cards import Card, CardHand, census, score
from scoring.cards.card import AnyCard, written
from scoring.cards.hand import MOST_CARDS, hand_name
from scoring.explain import category_phrase

_ROW = 13


def dealt(say: Language, cards: Sequence[AnyCard]) -> Reply:
    if len(cards) <= MOST_CARDS:
        hand = score(cards)
        return named(say, cards, hand, _odds(say, hand) if len(cards) >= 5 else None)
    title = say.plural(
        "{count} card, in the order dealt", "{count} cards, in the order dealt", len(cards)
    )
    rows = [CardRow(cards[start : start + _ROW]) for start in range(0, len(cards), _ROW)]
    return with_picture(
        say, lines(bold(title), *(written(row.cards) for row in rows)), title, "", rows
    )


def cut(say: Language, order: Sequence[tuple[Person, Sequence[Card]]]) -> Reply:
    names = [
        literal(say, who.name) or (mention(who.id) if who.id else say("Someone"))
        for who, _ in order
    ]
    text = lines(
        say(
            "{first} wins the cut, and {last} is last.", first=bold(names[0]), last=bold(names[-1])
        ),
        *(
            f"{say.ordinal(place)} {name} · {_draws(say, cards)}"
            for place, (name, (_, cards)) in enumerate(zip(names, order, strict=True), 1)
        ),
        small_print(say("Ties drew again.")) if any(cards[1:] for _, cards in order) else None,
    )
    rows = [
        CardRow(
            cards,
            printable(say, who.name),
            say.ordinal(place),
            won=place == 1,
            nameless=say("Player {number}", number=place),
        )
        for place, (who, cards) in enumerate(order, 1)
    ]
    return with_picture(say, text, say("The cut"), "", rows)


def _draws(say: Language, cards: Sequence[Card]) -> str:
    first, *more = cards
    return say("{card}, then {more}", card=first, more=_draws(say, more)) if more else str(first)


def _odds(say: Language, hand: CardHand) -> str:
    if hand.category is Category.FIVE_OF_A_KIND:
        return say("Without a joker, that can't happen at all.")
    name, count = category_phrase(say, hand.category), census.hands_in(hand.category)
    if is_royal(hand):
        name, count = hand_name(say, hand), census.ROYAL_FLUSHES
    odds = one_in(say, count, census.ALL_HANDS)
    return say("Odds of {hand} in five cards, without jokers: {odds}.", hand=name, odds=odds)
