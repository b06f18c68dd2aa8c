"""Reading the hands and board for `cards`, `equity` and `odds`, which all take the same text."""

import re
import unicodedata
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from bot.features.cards.mistakes import NoCards, RangeInShowdown, WhichReading
from bot.language.vocabulary import BETWEEN, CARDS, vocabulary
from bot.messaging.command import Arguments
from bot.messaging.request import Request
from scoring import languages
from scoring.cards import BadCards, notation
from scoring.cards.errors import UnknownCard, WrongBoardSize, WrongHandSize, WrongShowdownSize
from scoring.cards.grammar import read_layout
from scoring.cards.grouping import BOARD_SIZES
from scoring.cards.hand import HOLE_CARDS, MOST_CARDS, require_hole_size
from scoring.cards.holding import RANDOM, Holding
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.missing_suits import require_suits_that_matter
from scoring.cards.spot import spot_of
from scoring.cards.verdict import MOST_HANDS

MOST_OFFERS = 4


class LayoutReader(NamedTuple):
    """Reads text into a `Layout` that one command can answer, or raises why it cannot."""

    command: str
    example: str

    def read(self, text: str) -> Layout:
        try:
            layout = read_in_any_language(text)
        except Ambiguous as error:
            raise self._which_reading(error) from None
        if not layout.hands:
            raise NoCards(f"{self.command} {self.example}")
        if self.command == "equity" and (parted := _as_hand_and_board(layout)):
            raise self._which_reading(Ambiguous([parted]))
        return self._validated(layout)

    def can_answer(self, layout: Layout) -> bool:
        """Return whether this command accepts a layout, so that the layout may be suggested."""
        with suppress(BadCards, RangeInShowdown):
            self._validated(layout)
            notation.require_distinct(*(hand.cards for hand in layout.hands), layout.board)
            return True
        return False

    def _validated(self, layout: Layout) -> Layout:
        """Return a layout that this command can answer, or raise why it cannot."""
        if self.command == "equity":
            if not layout.hands[1:]:
                layout = layout._replace(hands=(*layout.hands, Holding(parts=(RANDOM,))))
            spot_of(layout)
        elif ranged := [hand for hand in layout.hands if hand.parts]:
            raise RangeInShowdown(str(ranged[0]), layout.typed if SPOT.can_answer(layout) else None)
        else:
            _require_showdown(layout)
        return layout

    def _which_reading(self, error: Ambiguous) -> WhichReading:
        """Return an error that offers the valid readings. With none, raise the last's error."""
        possible = list(islice(filter(self.can_answer, error.readings), MOST_OFFERS))
        if not possible:
            last = self._validated(error.readings[-1])
            notation.require_distinct(*(hand.cards for hand in last.hands), last.board)
        typed = tuple(each.typed for each in possible)
        return WhichReading(self.command, typed, len(error.readings[-1].sizes) > 1)


SHOWDOWN = LayoutReader("cards", "As Ks Qs Js Ts")
SPOT = LayoutReader("equity", "AhKh vs QsQd")


def from_text(request: Request, text: str) -> Arguments:
    """Pass the text on unread. Reading takes a millisecond, so `Dealer.read` queues it."""
    return {"text": text}


def from_fields(request: Request, fields: Arguments) -> Arguments:
    sections = (f"\n{name} {fields[name]}" for name in ("board", "wild") if name in fields)
    return {"text": fields.get("hands", "") + "".join(sections)}


def read_in_any_language(text: str) -> Layout:
    """Return the text's layout, whichever language its words are in, or raise `BadCards`.

    Someone's private help is in their own language, and they will type what it shows. A language
    is tried only for a word that it knows, and a word that is refused is quoted as it was typed.
    """
    try:
        return read_layout(text)
    except UnknownCard as error:
        for each in map(vocabulary, languages()):
            english = each.in_english(text, BETWEEN, CARDS)
            if _count_of(error.text, english) < _count_of(error.text, text):
                return _read_translated(english, text, each.words(BETWEEN, CARDS))
        raise


def _read_translated(english: str, typed: str, translations: dict[str, str]) -> Layout:
    try:
        return read_in_any_language(english)
    except UnknownCard as error:
        if not _count_of(error.text, typed):
            for word, meant in translations.items():
                if _count_of(error.text, meant) and _count_of(word, typed):
                    raise type(error)(word) from None
        raise


def _count_of(word: str, text: str) -> int:
    whole = rf"(?<!\w){re.escape(word)}(?!\w)"
    return len(re.findall(whole, unicodedata.normalize("NFC", text), re.IGNORECASE))


def _as_hand_and_board(layout: Layout) -> Layout | None:
    """Return one long hand, such as `Ah Kh 2h 7h Jc`, as hole cards and a board, if it could be."""
    (first, *others), hole = layout.hands, HOLE_CARDS[layout.asked or "holdem"]
    if others or layout.board or first.size - hole not in BOARD_SIZES:
        return None
    return layout._replace(hands=(Holding(first.cards[:hole]),), board=first.cards[hole:])


def _require_showdown(layout: Layout) -> None:
    """Raise `BadCards` unless `cards` can name the hand, or be sure of the winner."""
    held, dealt = [hand.cards for hand in layout.hands], len(layout.board)
    if len(held) > MOST_HANDS:
        raise WrongShowdownSize(len(held), MOST_HANDS)
    if layout.game:
        for cards in held:
            require_hole_size(layout.game, len(cards))
    elif (most := max(map(len, held)) + dealt) > MOST_CARDS:
        raise WrongHandSize(most, MOST_CARDS)
    is_deal = bool(held[1:]) and layout.sizes <= set(HOLE_CARDS.values())
    needs_board = layout.game == "omaha" or (is_deal and dealt > 0) or dealt > max(BOARD_SIZES)
    if needs_board and dealt not in BOARD_SIZES:
        raise WrongBoardSize(dealt, max(BOARD_SIZES))
    notation.require_distinct(*held, layout.board, layout.dead)
    if held[1:]:
        require_suits_that_matter(layout)
