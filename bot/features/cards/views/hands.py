"""The replies of `cards`: the name of one hand, or a showdown between several."""

from collections import Counter
from collections.abc import Sequence

from bot.features.cards.views.picture import with_picture
from bot.features.cards.views.readings import as_read, dead_cards, whose
from bot.language.catalogue import Language
from bot.messaging.markup import bold, capitalised, lines, sentences, small_print
from bot.messaging.reply import Reply
from bot.messaging.verdicts import as_sentence, title_and_reason
from bot.pictures.scenes import CardRow
from scoring import Category, explain
from scoring.cards import Card, CardHand, CardVerdict, Rank
from scoring.cards.card import ONE_EYED_JACKS, SUICIDE_KING, AnyCard, rank_name, written
from scoring.cards.hand import hand_name
from scoring.cards.layout import Layout
from scoring.cards.verdict import sentence, why_tied, winners
from scoring.cards.wilds import StandIn


def is_royal(hand: CardHand) -> bool:
    return hand.category is Category.STRAIGHT_FLUSH and hand.ranks[0] is Rank.ACE


def given(say: Language, layout: Layout, hand: CardHand) -> Reply:
    (holding,) = layout.hands
    facts = {"hand": whose(say, holding, written(holding.cards)), "board": written(layout.board)}
    footnote = lines(
        say("Hand: {hand} · Board: {board}", **facts) if layout.board else None,
        dead_cards(say, layout),
        as_read(say, layout),
    )
    return named(say, holding.cards + layout.board, hand, footnote)


def named(
    say: Language, held: Sequence[AnyCard], hand: CardHand, footnote: str | None = None
) -> Reply:
    idle = list((Counter(held) - Counter(hand.cards)).elements())
    name, wilds = hand_name(say, hand), _wilds(say, hand)
    became = say("{clause}.", clause=wilds) if wilds else None
    text = lines(
        say("{cards} is {hand}.", cards=bold(written(held)), hand=name),
        say("The best five: {cards}", cards=written(hand.cards)) if len(held) > 5 else None,
        became,
        _nicknames(say, held),
        footnote,
    )
    title, subtitle = explain.category_label(say, hand.category), name
    if is_royal(hand):
        title, subtitle = say("royal flush"), ""
    if subtitle and became:
        subtitle = as_sentence(say, subtitle)
    row = CardRow([*hand.cards, *idle], idle=set(idle) - set(hand.cards))
    return with_picture(
        say, text, capitalised(title), sentences(capitalised(subtitle), became), [row]
    )


def showdown(say: Language, layout: Layout, verdict: CardVerdict) -> Reply:
    entries = sorted(
        zip(verdict.places, layout.hands, verdict.hands, strict=True), key=lambda e: e[0]
    )
    text = lines(
        sentence(say, verdict, bold),
        say("Board: {cards}", cards=written(verdict.board)) if verdict.board else None,
        *(
            f"{say.ordinal(place)} {whose(say, held, written(held.cards))} · "
            + ". ".join(filter(None, (hand_name(say, hand), _wilds(say, hand))))
            for place, held, hand in entries
        ),
        dead_cards(say, layout),
        as_read(say, layout),
    )
    deciding = []
    if decider := verdict.decider:
        deciding = [group.value for group in (decider.better, decider.worse) if group]
        heading = title_and_reason(
            say, winners(verdict)[0], explain.reason(say, decider, rank_name)
        )
    else:
        heading = title_and_reason(say, None, why_tied(say, verdict))
    rows = [
        CardRow(
            held.cards,
            say.ordinal(place),
            explain.category_label(say, hand.category),
            won=place == 1,
            marked=_playing_as(hand, deciding[index : index + 1]),
            idle=[card for card in held.cards if card not in hand.cards],
        )
        for index, (place, held, hand) in enumerate(entries)
    ]
    board = [CardRow(verdict.board, say("Board"), marked=rows[0].marked)] if verdict.board else []
    return with_picture(say, text, *heading, board + rows)


def _playing_as(hand: CardHand, ranks: Sequence[Rank]) -> list[AnyCard]:
    return [card for card, rank in zip(hand.cards, hand.ranks, strict=True) if rank in ranks]


def _wilds(say: Language, hand: CardHand) -> str | None:
    """Return what the wild cards became, as a clause."""
    wilds = hand.wilds
    if len(wilds) > 1 and len({wild.rank for wild in wilds}) == 1:
        cards = written(wild.card for wild in wilds)
        return say(
            "{cards} became {ranks}",
            cards=cards,
            ranks=rank_name(say, wilds[0].rank, explain.Form.SEVERAL),
        )
    return say.all_of([_became(say, wild) for wild in wilds]) if wilds else None


def _became(say: Language, wild: StandIn) -> str:
    if wild.suit:
        return say("{card} became {other}", card=wild.card, other=Card(wild.rank, wild.suit))
    if wild.rank is Rank.ACE:
        return say("{card} became an ace", card=wild.card)
    if wild.rank is Rank.EIGHT:
        return say("{card} became an eight", card=wild.card)
    return say("{card} became a {rank}", card=wild.card, rank=rank_name(say, wild.rank))


def _nicknames(say: Language, held: Sequence[AnyCard]) -> str | None:
    notes = [say("{card} is the suicide king.", card=SUICIDE_KING)] if SUICIDE_KING in held else []
    if jacks := [str(jack) for jack in ONE_EYED_JACKS if jack in held]:
        notes.append(
            say.plural(
                "{cards} is a one-eyed jack.",
                "{cards} are the one-eyed jacks.",
                len(jacks),
                cards=say.all_of(jacks),
            )
        )
    return small_print(sentences(*notes)) if notes else None
