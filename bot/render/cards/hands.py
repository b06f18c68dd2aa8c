"""One hand of cards by name, and a showdown between several."""

from collections.abc import Sequence

from bot.render.cards.spread import Row, illustrated
from bot.render.reply import Reply
from bot.render.text import lines, opening, ordinal
from scoring import Category
from scoring.cards import Card, CardHand, CardVerdict, Rank
from scoring.cards.card import ONE_EYED_JACKS, SUICIDE_KING, AnyCard, rank_name, written
from scoring.cards.wilds import StandIn
from scoring.explain import listing


def is_royal(hand: CardHand) -> bool:
    return hand.category is Category.STRAIGHT_FLUSH and hand.ranks[0] is Rank.ACE


def named(held: Sequence[AnyCard], hand: CardHand, footnote: str | None = None) -> Reply:
    idle = [card for card in held if card not in hand.cards]
    text = lines(
        f"**{written(held)}** is {hand.name}.",
        f"The best five: {written(hand.cards)}" if len(held) > 5 else None,
        _wilds(hand),
        _celebrities(held),
        footnote,
    )
    row = Row([*hand.cards, *idle], idle=idle)
    title = "Royal flush" if is_royal(hand) else opening(hand.category)
    subtitle = "" if is_royal(hand) else opening(hand.name)
    return illustrated(text, title, f"{subtitle} {_wilds(hand) or ''}".strip(), [row])


def showdown(verdict: CardVerdict) -> Reply:
    entries = sorted(
        zip(verdict.places, verdict.held, verdict.hands, strict=True), key=lambda e: e[0]
    )
    sentence = bold = verdict.sentence
    for place, held, _ in entries:
        if place == 1 and f"**{written(held)}**" not in bold:
            bold = bold.replace(written(held), f"**{written(held)}**")
    text = lines(
        bold,
        f"Board: {written(verdict.board)}" if verdict.board else None,
        *(
            f"{ordinal(place)} {written(held)} · {hand.name}. {_wilds(hand) or ''}".rstrip(". ")
            for place, held, hand in entries
        ),
    )
    decider = verdict.decider
    deciding = (
        [group.value for group in (decider.better, decider.worse) if group] if decider else []
    )
    rows = [
        Row(
            held,
            ordinal(place),
            str(hand.category),
            won=place == 1,
            marked=_playing_as(hand, deciding[index : index + 1]),
            idle=[card for card in held if card not in hand.cards],
        )
        for index, (place, held, hand) in enumerate(entries)
    ]
    board = [Row(verdict.board, "Board", marked=rows[0].marked)] if verdict.board else []
    title, _, reason = sentence.partition(": ")
    return illustrated(text, title, opening(reason), board + rows)


def _playing_as(hand: CardHand, ranks: Sequence[Rank]) -> list[AnyCard]:
    return [card for card, rank in zip(hand.cards, hand.ranks, strict=True) if rank in ranks]


def _wilds(hand: CardHand) -> str | None:
    wilds = hand.wilds
    if len(wilds) > 1 and len({wild.rank for wild in wilds}) == 1:
        return f"{written(wild.card for wild in wilds)} became {rank_name(wilds[0].rank, True)}."
    return f"{listing(list(map(_became, wilds)))}." if wilds else None


def _became(wild: StandIn) -> str:
    if wild.suit:
        return f"{wild.card} became {Card(wild.rank, wild.suit)}"
    article = "an" if wild.rank in (Rank.ACE, Rank.EIGHT) else "a"
    return f"{wild.card} became {article} {rank_name(wild.rank)}"


def _celebrities(held: Sequence[AnyCard]) -> str | None:
    jacks = [str(jack) for jack in ONE_EYED_JACKS if jack in held]
    notes = [f"{SUICIDE_KING} is the suicide king."] if SUICIDE_KING in held else []
    if jacks:
        are = "are the one-eyed jacks" if jacks[1:] else "is a one-eyed jack"
        notes.append(f"{listing(jacks)} {are}.")
    return f"-# {' '.join(notes)}" if notes else None
