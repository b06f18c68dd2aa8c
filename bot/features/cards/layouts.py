"""Reading a spot for `cards`, `equity` and `odds`, which all take the same text."""

from contextlib import suppress
from typing import NamedTuple

from bot.features.cards.mistakes import NoCards, RangeInShowdown, WhichReading
from bot.language.vocabulary import BETWEEN, CARDS, vocabulary
from bot.messaging.command import Arguments
from bot.messaging.request import Request
from scoring import languages
from scoring.cards import BadCards, Card, notation
from scoring.cards.errors import UnknownCard, WrongHandSize
from scoring.cards.grammar import read_layout
from scoring.cards.hand import HOLE_CARDS, MOST_CARDS
from scoring.cards.holding import RANDOM, Holding
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.parting import BOARD_SIZES
from scoring.cards.spot import spot_of


class LayoutReader(NamedTuple):
    command: str
    example: str

    def read(self, text: str) -> Layout:
        try:
            layout = _in_any_language(text)
        except Ambiguous as error:
            raise self._asking_back(error) from None
        if not layout.hands:
            raise NoCards(f"{self.command} {self.example}")
        (first, *others), hole = layout.hands, HOLE_CARDS[layout.asked or "holdem"]
        may_hold_the_board = not (others or layout.board) and first.size - hole in BOARD_SIZES
        if self.command == "equity" and may_hold_the_board:
            hand, board = Holding(first.cards[:hole]), first.cards[hole:]
            raise self._asking_back(Ambiguous([layout._replace(hands=(hand,), board=board)]))
        return self._fitted(layout)

    def _fitted(self, layout: Layout) -> Layout:
        """Return a layout that this command can answer, or raise why it cannot."""
        if self.command == "equity":
            if not layout.hands[1:]:
                layout = layout._replace(hands=(*layout.hands, Holding(parts=(RANDOM,))))
            spot_of(layout)
        elif ranged := [hand for hand in layout.hands if hand.parts]:
            raise RangeInShowdown(str(ranged[0]), layout.typed)
        else:
            held = [hand.cards for hand in layout.hands]
            if not layout.game and (most := max(map(len, held)) + len(layout.board)) > MOST_CARDS:
                raise WrongHandSize(most, MOST_CARDS)
            notation.require_distinct(*held, layout.board, layout.dead)
        return layout

    def _asking_back(self, error: Ambiguous) -> WhichReading:
        """Offer the readings that would be answered. With none, raise the last one's fault."""
        possible = []
        for reading in error.readings:
            with suppress(BadCards, RangeInShowdown):
                self._fitted(reading)
                possible.append(reading.typed)
        if not possible:
            self._fitted(error.readings[-1])
        return WhichReading(self.command, tuple(possible), len(error.readings[-1].sizes) > 1)


SHOWDOWN = LayoutReader("cards", "As Ks Qs Js Ts")
SPOT = LayoutReader("equity", "AhKh vs QsQd")


def from_text(request: Request, text: str) -> Arguments:
    """Leave the text whole. Reading takes a millisecond, so it waits its turn with the dealer."""
    return {"text": text}


def from_fields(request: Request, fields: Arguments) -> Arguments:
    sections = (f"\n{name} {fields[name]}" for name in ("board", "wild") if name in fields)
    return {"text": fields.get("hands", "") + "".join(sections)}


def is_spot(text: str) -> bool:
    """Return whether text with no command is plainly hands whose equity is wanted."""
    layout = _unmistakable(text)
    return layout is not None and _has_hole_cards(layout)


def is_cards(text: str) -> bool:
    layout = _unmistakable(text)
    return layout is not None and not _has_hole_cards(layout)


def is_ranks(word: str) -> bool:
    """Return whether five letters are court cards, aces and tens, which spell no word."""
    return set(word.upper()) <= set("AKQJT")


def _in_any_language(text: str) -> Layout:
    """Someone's private help is in their own language, and they will type what it shows."""
    try:
        return read_layout(text)
    except UnknownCard as error:
        for each in map(vocabulary, languages()):
            english = each.in_english(text, BETWEEN, CARDS)
            if english != text and error.text.lower() in each.words(BETWEEN, CARDS):
                return _in_any_language(english)
        raise


def _has_hole_cards(layout: Layout) -> bool:
    return len(layout.hands) > 1 and layout.sizes <= set(HOLE_CARDS.values())


def _unmistakable(text: str) -> Layout | None:
    """Many short words can be read as ranks, so it takes suits, a range, or two-rank hands."""
    try:
        layout = read_layout(text)
    except Ambiguous as error:
        layout = error.readings[0]
    except BadCards:
        return None
    cards = [card for hand in layout.hands for card in hand.cards]
    if len(layout.hands) > 1 and layout.sizes == {2}:
        return layout
    if len(layout.hands) > 1 and layout.sizes == {5} and any(map(str.isdigit, text)):
        return layout
    # ASKS and AHAS are words too.
    return layout if len(cards) > 2 and all(isinstance(card, Card) for card in cards) else None
