"""Cards as they lie on a table: the hands, the board, and what is dead or wild."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from scoring.cards import notation
from scoring.cards.card import AnyCard, Card, Unsuited
from scoring.cards.errors import BadCards
from scoring.cards.hand import HOLE_CARDS, Game
from scoring.cards.holding import Holding
from scoring.wording import Wording


class Layout(NamedTuple):
    hands: tuple[Holding, ...]
    board: tuple[AnyCard, ...] = ()
    dead: tuple[AnyCard, ...] = ()
    wild: str = ""
    asked: Game | None = None
    """The game that the text named, if any."""

    @property
    def game(self) -> Game | None:
        """The game that was named or, with a board, the one that has hands of this size."""
        if self.asked or len(self.board) < 3:
            return self.asked
        return next((game for game, size in HOLE_CARDS.items() if self.sizes == {size}), None)

    @property
    def sizes(self) -> set[int]:
        return {hand.size for hand in self.hands if not hand.is_random}

    @property
    def typed(self) -> str:
        """Text that parses back to this layout, and has no other reading."""
        sections = {"on": self.board, "dead": self.dead}
        hands = [hand.typed for hand in self.hands]
        parts = [
            self.asked,
            " vs ".join(hands),
            *(f"{word} {_spaced(cards)}" for word, cards in sections.items() if cards),
            self.wild and "wild " + re.sub(r"\ba\b", "A", self.wild),
            len(self.sizes) > 1 and "uneven",
        ]
        return " ".join(part for part in parts if part)


class Ambiguous(BadCards):
    """Text with more than one plausible reading, or with hands that differ in size."""

    def __init__(self, readings: Sequence[Layout]) -> None:
        super().__init__(readings)
        self.readings = readings

    def clause(self, say: Wording) -> str:
        texts = [repr(each.typed) for each in self.readings]
        return say("that could be meant as {readings}", readings=say.one_of(texts))


def _spaced(cards: Sequence[AnyCard]) -> str:
    """Return cards as they are typed. A bare rank beside suits may be talk, so those are joined."""
    if {Card, Unsuited} <= set(map(type, cards)):
        return Holding(tuple(cards)).typed
    return " ".join(map(notation.typed, cards))
