"""Which of several hands of cards wins, and why."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from scoring import explain
from scoring.cards import notation
from scoring.cards.card import AnyCard, Rank, rank_name, written
from scoring.cards.errors import EmptyHand, WrongShowdownSize
from scoring.cards.hand import CardHand, Game, hand_name, require_hole_size, score
from scoring.ranking import Decider, decide, places
from scoring.wording import ENGLISH, Wording

MOST_HANDS = 10


@dataclass(frozen=True)
class CardVerdict:
    """The outcome of a showdown. `held`, `hands` and `places` follow the order given."""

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
        return sentence(ENGLISH, self)

    def __str__(self) -> str:
        return self.sentence


def winners(verdict: CardVerdict) -> list[str]:
    placed = zip(verdict.held, verdict.places, strict=True)
    return [written(held) for held, place in placed if place == 1]


def sentence(say: Wording, verdict: CardVerdict, stress: Callable[[str], str] = str) -> str:
    """Return who wins and why, with the winners' cards passed through `stress`."""
    if decider := verdict.decider:
        return explain.win(
            say, stress(winners(verdict)[0]), explain.reason(say, decider, rank_name)
        )
    return explain.tie(say, why_tied(say, verdict, stress))


def why_tied(say: Wording, verdict: CardVerdict, stress: Callable[[str], str] = str) -> str:
    best = max(verdict.hands)
    # Nicknames that depend on suits belong to one of the hands, and not to all.
    name, *others = {hand_name(say, hand) for hand in verdict.hands if hand == best}
    held = explain.holding(say, best.category, best.groups, rank_name) if others else name
    return explain.same_ranks(say, list(map(stress, winners(verdict))), held)


def compare(
    *hands: notation.Cards,
    board: notation.Cards = (),
    wild: notation.Wilds = (),
    game: Game | None = None,
) -> CardVerdict:
    """Return the verdict on two to ten hands that share a board, or raise `BadCards`."""
    return next(filter(None, in_steps(hands, board, wild, game)))


def in_steps(
    hands: Sequence[notation.Cards], board: notation.Cards, wild: notation.Wilds, game: Game | None
) -> Iterator[CardVerdict | None]:
    """Yield None after each hand, since one with wild cards takes a while, and then the verdict."""
    if not 2 <= len(hands) <= MOST_HANDS:
        raise WrongShowdownSize(len(hands), MOST_HANDS)
    held, shared = tuple(map(notation.read, hands)), notation.read(board)
    if not all(held):
        raise EmptyHand
    notation.require_distinct(*held, shared)
    wild = notation.read_wild(wild)
    scored = []
    for own in held:
        if game:
            require_hole_size(game, len(own))
        scored.append(score(own + shared, wild=wild, game=game))
        yield None
    yield CardVerdict(held, shared, tuple(scored))
