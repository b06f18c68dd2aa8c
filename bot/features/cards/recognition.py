"""Telling whether text with no command is about real cards, and for which command."""

import re
from contextlib import suppress
from typing import Literal

from bot.features.cards.layouts import read_in_any_language
from bot.language.vocabulary import BETWEEN, CARDS, vocabulary
from bot.messaging import reading
from scoring import languages
from scoring.cards import BadCards, Card
from scoring.cards.hand import HOLE_CARDS
from scoring.cards.holding import read_word
from scoring.cards.keywords import PAIRS, VERSUS
from scoring.cards.layout import Ambiguous, Layout
from scoring.cards.talk.words import is_plainly_cards

_WHO_WINS = re.compile(r"(?i)\b(?:wins?|won|winner|winning|ahead|beats?)\b")
_CHANCES = re.compile(r"(?i)\b(?:pre[- ]?flop|equity|odds|chances?)\b")
_VERSUS = re.compile(rf"(?i)\b(?:{'|'.join(VERSUS)})\b")


def is_spot(text: str) -> bool:
    """Return whether text with no command is plainly hands whose equity is wanted."""
    return _command_for(text) == "equity"


def is_cards(text: str) -> bool:
    """Return whether text with no command is plainly cards to name, or asks which of them win."""
    return _command_for(text) == "cards"


def is_ranks(word: str) -> bool:
    """Return whether five letters are card ranks, as AKQJT is, or name a pair, as KINGS does."""
    return set(word.upper()) <= set("AKQJT") or word.lower() in PAIRS


def _command_for(text: str) -> Literal["cards", "equity"] | None:
    english = text
    for code in languages():
        english = vocabulary(code).in_english(english, BETWEEN, CARDS)
    asks_winner = bool(_WHO_WINS.search(english)) and not _CHANCES.search(english)
    try:
        layout = read_in_any_language(text)
    except Ambiguous as error:
        layout = error.readings[0]
    except BadCards:
        # The command explains what is wrong with the cards, which "did you mean" would not.
        if _card_words(text) > 1 and (asks_winner or _VERSUS.search(english)):
            return "cards" if asks_winner else "equity"
        return None
    if not _is_unmistakable(layout, text) and not (asks_winner and _card_words(text) > 1):
        return None
    if any(hand.parts for hand in layout.hands):
        return "equity"
    has_hole_cards = len(layout.hands) > 1 and layout.sizes <= set(HOLE_CARDS.values())
    has_suited_board = all(isinstance(card, Card) for card in layout.board)
    return "equity" if has_hole_cards and has_suited_board and not asks_winner else "cards"


def _is_unmistakable(layout: Layout, text: str) -> bool:
    """Return whether the text can only be cards. Many short words also spell ranks."""
    if len(layout.hands) > 1 and layout.sizes == {2}:
        return True
    if len(layout.hands) > 1 and layout.sizes == {5} and any(map(str.isdigit, text)):
        return True
    cards = [card for hand in layout.hands for card in hand.cards]
    return len(cards) > 2 and all(isinstance(card, Card) for card in cards)  # ASKS is a word.


def _card_words(text: str) -> int:
    """Return how many words of the text can be nothing but cards."""
    count = 0
    for word in reading.tokens(text):
        with suppress(BadCards):
            count += bool(read_word(word)) and len(word) > 1 and is_plainly_cards(word)
    return count
