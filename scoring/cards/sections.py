"""Telling which tokens of a spot give the hands, the board, the dead cards and the wild ones."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from scoring.cards.errors import BadCards, UnknownCard
from scoring.cards.holding import read_word
from scoring.cards.keywords import AMOUNTS, FILLER, GAPS, PAIRS, SECTIONS, VERSUS, Section
from scoring.cards.ranges import Part
from scoring.cards.tokens import Token


class Placed(NamedTuple):
    """A token, with its section and any cards that it spells."""

    text: str
    section: Section
    parts: tuple[Part, ...] = ()
    is_label: bool = False
    opens_sentence: bool = False

    @property
    def word(self) -> str:
        return self.text.lower()

    @property
    def opens_hand(self) -> bool:
        """Whether the token is a `vs` or a player's label."""
        return self.word in VERSUS or (self.is_label and _labels_a_hand(self.word))


def in_sections(tokens: Iterable[Token]) -> list[Placed]:
    """Return each token with its section, or raise `UnknownCard` for the first unknown word."""
    waiting, placed = list(tokens)[::-1], list[Placed]()
    section: Section = "hands"
    filled: set[Section] = set()
    has_versus = any(each.text.lower() in VERSUS for each in waiting)
    while waiting:
        token = waiting.pop()
        if token.is_label and _is_cards_before_colon(token.text, section):
            waiting += reversed(list(_without_colon(token)))
            continue
        text, word, parts = token.text, token.text.lower(), list[Part]()
        if word in SECTIONS:
            is_summary = SECTIONS[word] == "board" and filled >= {"board", "later"}
            section = "later" if is_summary else SECTIONS[word]
        elif token.is_label and word in AMOUNTS:
            raise UnknownCard(text)
        elif word in VERSUS or (token.is_label and _labels_a_hand(word)):
            section = "hands"
        elif word == "or" and section == "hands" and not has_versus:
            text = "vs"
        elif word in ("\n", ";") and section in filled:
            section = "hands"
        elif word not in FILLER and word not in GAPS:
            filled.add(section)
            if section == "hands":
                text = PAIRS.get(word, text)
            if section != "wild":
                parts = read_word(text)
        placed.append(Placed(text, section, tuple(parts), token.is_label, token.opens_sentence))
    return placed


def _labels_a_hand(word: str) -> bool:
    return word in ("hand", "hands") or not (word in FILLER or word in SECTIONS)


def _is_cards_before_colon(label: str, section: Section) -> bool:
    """Return whether a label is no name, but the end of a board: `on K72: KQ vs AJ`."""
    first, *number = label.split()
    if number and first.lower() in ("on", "board", "flop", "turn", "river"):
        return True
    try:
        return section != "hands" and bool(read_word(first))
    except BadCards:
        return False


def _without_colon(label: Token) -> Iterator[Token]:
    first, *others = label.text.split()
    # A lone letter may be a name after all, as in `A: AhKh`, so it is set apart.
    yield Token(first, opens_sentence=label.opens_sentence or len(label.text) == 1)
    yield from map(Token, (*others, ";"))
