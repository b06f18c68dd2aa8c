"""Which of several hands of cards wins, and why."""

from dataclasses import dataclass

from scoring import explain
from scoring.cards import notation
from scoring.cards.card import AnyCard, Rank, rank_name, written
from scoring.cards.errors import WrongCount
from scoring.cards.hand import CardHand, score
from scoring.ranking import Decider, decide, places

MOST_HANDS = 10


@dataclass(frozen=True)
class CardVerdict:
    """`held`, `hands` and `places` each follow the order in which the hands were given."""

    held: tuple[tuple[AnyCard, ...], ...]
    board: tuple[AnyCard, ...]
    hands: tuple[CardHand, ...]

    @property
    def places(self) -> tuple[int, ...]:
        """Each hand's place, from 1. Ties share one."""
        return tuple(places(self.hands))

    @property
    def tie(self) -> bool:
        return self.places.count(1) > 1

    @property
    def decider(self) -> Decider[Rank] | None:
        """What sets the winner above the runner-up, or None on a tie."""
        best, second = sorted(self.hands, reverse=True)[:2]
        return (
            None if self.tie else decide(best.category, best.ranks, second.category, second.ranks)
        )

    @property
    def sentence(self) -> str:
        winners = [
            written(held) for held, place in zip(self.held, self.places, strict=True) if place == 1
        ]
        decider = self.decider
        if decider is None:
            best = max(self.hands)
            # Nicknames that depend on suits belong to one of the hands, and not to all.
            plain = explain.holding(best.category, best.groups, rank_name)
            names = {hand.name for hand in self.hands if hand == best}
            return explain.split_pot(winners, best.name if len(names) == 1 else plain)
        return explain.win(winners[0], decider, rank_name)

    def __str__(self) -> str:
        return self.sentence


def compare(
    *hands: notation.Cards, board: notation.Cards = (), wild: notation.Wilds = ()
) -> CardVerdict:
    """Return the verdict on two to ten hands that share a board, or raise `BadCards`."""
    if not 2 <= len(hands) <= MOST_HANDS:
        raise WrongCount(len(hands), "hand", f"a showdown takes 2 to {MOST_HANDS}")
    held, shared = tuple(map(notation.read, hands)), notation.read(board)
    if not all(held):
        raise WrongCount(0, "card", "each hand needs at least 1 of its own")
    notation.require_distinct(*held, shared)
    wild = notation.read_wild(wild)
    return CardVerdict(held, shared, tuple(score(own + shared, wild=wild) for own in held))
