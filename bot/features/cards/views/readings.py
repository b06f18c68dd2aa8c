"""The lines that say how typed cards were understood, so that a wrong reading is noticed."""

from bot.language.catalogue import Language
from bot.messaging.markup import literal, sentences, small_print
from scoring.cards.card import Unsuited, written
from scoring.cards.holding import Holding
from scoring.cards.layout import Layout
from scoring.wording import later

_STREETS = {
    0: later("{game} before the flop"),
    3: later("{game} on the flop"),
    4: later("{game} on the turn"),
    5: later("{game} on the river"),
}


def game_name(say: Language, hole_size: int) -> str:
    return say("Omaha") if hole_size == 4 else say("Hold'em")


def street(say: Language, hole_size: int, board_size: int) -> str:
    return say(_STREETS.get(board_size, "{game}"), game=game_name(say, hole_size))


def whose(say: Language, hand: Holding, text: str) -> str:
    """Return the text, led by the hand's label if it has one: "Hero: A♥ K♥"."""
    is_mention = hand.name.startswith("<@")
    name = hand.name if is_mention else literal(say, hand.name)
    return say.labelled(name, text) if hand.name else text


def dead_cards(say: Language, layout: Layout) -> str | None:
    return say("Dead: {cards}", cards=written(layout.dead)) if layout.dead else None


def as_read(say: Language, layout: Layout) -> str:
    """Return the rules that a showdown, or one hand, was judged by."""
    first, game = layout.hands[0], layout.game
    if game:
        rules = sentences(
            say("Read as {street}.", street=street(say, first.size, len(layout.board))),
            say("Exactly two hole cards play.") if game == "omaha" else None,
        )
    elif layout.hands[1:]:
        rules = say("Read as a showdown, each hand playing its best five or fewer.")
    else:
        rules = say("Read as one hand.")
    cards = (*layout.board, *(card for hand in layout.hands for card in hand.cards))
    return small_print(
        sentences(
            rules,
            say("That is as it stands, with cards to come.")
            if game and layout.hands[1:] and len(layout.board) < 5
            else None,
            say("No flush is counted for cards without suits.")
            if any(isinstance(card, Unsuited) for card in cards)
            else None,
        )
    )
