"""A moment in a hand of Hold'em or Omaha, and the ways that it can run out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from random import Random

from scoring.cards import notation
from scoring.cards.card import DECK, Card
from scoring.cards.errors import NoJokers, UnevenHoles, WrongBoardSize, WrongHoleSize, WrongSpotSize

MOST_PLAYERS = 9


@dataclass(frozen=True)
class Spot:
    holes: tuple[tuple[Card, ...], ...]
    """Each player's cards. An unknown hand is empty."""
    board: tuple[Card, ...]

    @property
    def hole_size(self) -> int:
        return max(map(len, self.holes)) or 2

    @property
    def unseen(self) -> list[Card]:
        seen = {*self.board, *(card for hole in self.holes for card in hole)}
        return [card for card in DECK if card not in seen]

    @property
    def gaps(self) -> list[int]:
        """How many cards the board still needs, and then each unknown hand."""
        return [5 - len(self.board), *(self.hole_size for hole in self.holes if not hole)]

    @property
    def run_outs(self) -> int:
        ways, left = 1, len(self.unseen)
        for gap in self.gaps:
            ways, left = ways * comb(left, gap), left - gap
        return ways


def spot_of(hands: Sequence[notation.Cards], board: notation.Cards) -> Spot:
    """Return the spot in which these hands, or "random" ones, meet. May raise `BadCards`."""
    if not 2 <= len(hands) <= MOST_PLAYERS:
        raise WrongSpotSize(len(hands), MOST_PLAYERS)
    unknown = [isinstance(hand, str) and hand.strip().lower() == "random" for hand in hands]
    holes = tuple(() if blank else _plain(hand) for hand, blank in zip(hands, unknown, strict=True))
    spot = Spot(holes, _plain(board))
    known = [hole for hole, blank in zip(holes, unknown, strict=True) if not blank]
    for hole in known:
        if len(hole) not in (2, 4):
            raise WrongHoleSize(hole)
        if len(hole) != len(known[0]):
            raise UnevenHoles(hole, len(known[0]))
    if len(spot.board) not in (0, 3, 4, 5):
        raise WrongBoardSize(len(spot.board), 5)
    notation.require_distinct(*holes, spot.board)
    return spot


def every_draw(deck: Sequence[int], gaps: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Yield each way to fill the gaps from the deck, as one run of cards."""
    gap, *later = gaps
    if not later:
        yield from combinations(deck, gap)
        return
    for first in combinations(deck, gap):
        for rest in every_draw([card for card in deck if card not in first], later):
            yield first + rest


def random_draws(deck: list[int], cards: int, random: Random) -> Iterator[tuple[int, ...]]:
    """Yield random draws for ever, by shuffling only as much of the deck as each one needs."""
    steps, chance = [(top, len(deck) - top) for top in range(cards)], random.random
    while True:
        for top, left in steps:
            other = top + int(chance() * left)
            deck[top], deck[other] = deck[other], deck[top]
        yield tuple(deck[:cards])


def _plain(cards: notation.Cards) -> tuple[Card, ...]:
    held = notation.read(cards)
    plain = tuple(card for card in held if isinstance(card, Card))
    if plain != held:
        raise NoJokers
    return plain
