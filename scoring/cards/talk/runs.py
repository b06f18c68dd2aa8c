"""Runs of tokens that spell cards, what stands around them, and how a spot is written."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scoring.cards.card import Card
from scoring.cards.holding import cards_in
from scoring.cards.keywords import FILLER, GAMES, SECTIONS, VERSUS
from scoring.cards.ranges import Span
from scoring.cards.sections import Placed

NUMBER = re.compile(r"\d+(?:[/-]\d+)?[kx]?", re.IGNORECASE)
CARDS_BEFORE = {"turn": 3, "river": 4}
EDGE = Placed("", "hands")
"""A sentinel token, before the first real one and after the last."""


class Doubt(NamedTuple):
    """Tokens that may be either talk or cards, and which readings are safe without asking."""

    places: range
    may_keep: bool = False
    """Whether to take them as cards when the deal is incomplete without them."""
    may_drop: bool = False
    """Whether to take them as talk when the deal makes no sense with them."""
    is_talk: bool = False
    """Whether the words around them prove them to be talk, like the `a` in `on a K72 flop`."""


class Style(NamedTuple):
    """The writer's habits across the whole text, which help to tell words from cards."""

    has_capital_ranks: bool
    is_shouted: bool
    has_versus: bool
    suited_tokens: int


class Run(NamedTuple):
    """Tokens that spell cards, with nothing but spaces between them, and what surrounds them."""

    places: range
    tokens: Sequence[Placed]
    earlier: Sequence[Placed]
    """The tokens before the run, nearest first."""
    later: Sequence[Placed]
    dealt: int
    """How many cards of the board come before the run."""

    @property
    def previous(self) -> Placed:
        return self.earlier[0]

    @property
    def following(self) -> Placed:
        return self.later[0]

    @property
    def is_on_board(self) -> bool:
        return self.tokens[0].section in ("board", "later")

    @property
    def is_number(self) -> bool:
        return all(NUMBER.fullmatch(each.text) for each in self.tokens)

    @property
    def follows_its_street(self) -> bool:
        """Whether a keyword introduces the run: `turn 9`, `the river is a 4`, `dead 2c`."""
        word = next(each.word for each in self.earlier if each.word not in FILLER)
        is_due = self.dealt <= CARDS_BEFORE.get(word, -1)
        return (is_due or SECTIONS.get(word) == "dead") and not self.tokens[0].opens_sentence

    @property
    def word_after(self) -> str:
        """The next word that could name a street, as in `K72 flop` and `9 on the turn`."""
        return next(each.word for each in self.later if each.word not in ("on", "the"))

    def neighbours(self, at: int) -> tuple[Placed, Placed]:
        """Return the tokens of the run on each side of one, or `EDGE` where it has none."""
        padded = [EDGE, *self.tokens, EDGE]
        return padded[at], padded[at + 2]

    def precedes_its_street(self, at: int = 0) -> bool:
        """Return whether the tokens from `at` are one card before its street: `9 on the turn`."""
        has_article = at > 0 and self.tokens[at - 1].word == "a"
        dealt = self.dealt + size_of(self.tokens[:at]) - has_article
        return size_of(self.tokens[at:]) == 1 and dealt == CARDS_BEFORE.get(self.word_after)


def style_of(tokens: Sequence[Placed]) -> Style:
    cards = [each for each in tokens if each.parts]
    words = [
        each.text
        for each in tokens
        if not (each.parts or each.is_label or each.word in (*VERSUS, *GAMES, "ok", "lol"))
    ]
    return Style(
        has_capital_ranks=any(re.search("[AKQJT]", each.text) for each in cards),
        is_shouted=0 < sum(map(str.isupper, words)) >= sum(map(str.islower, words)),
        has_versus=any(each.word in VERSUS for each in tokens),
        suited_tokens=sum(map(is_suited, cards)),
    )


def run_places(tokens: Sequence[Placed]) -> Iterator[range]:
    """Yield the token positions of each run. A full stop ends a run."""
    start = 0
    for at, token in enumerate((*tokens, EDGE)):
        if not token.parts or token.opens_sentence:
            if start < at:
                yield range(start, at)
            start = at if token.parts else at + 1


def is_suited(token: Placed) -> bool:
    return any(isinstance(card, Card) for card in cards_in(token.parts))


def has_span(token: Placed) -> bool:
    return any(isinstance(part, Span) for part in token.parts)


def size_of(tokens: Sequence[Placed]) -> int:
    return sum(2 if has_span(each) else len(cards_in(each.parts)) for each in tokens)
