"""Each hand's share of the pot in Hold'em and Omaha. NumPy is loaded on first use."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from scoring.cards import notation
from scoring.cards.card import Card
from scoring.cards.errors import RangesClash
from scoring.cards.hand import CardHand, Game, plays
from scoring.cards.holding import read_holding
from scoring.cards.layout import Layout
from scoring.cards.spot import Spot, spot_of

Outs = tuple[tuple[Card, ...], tuple[Card, ...]]


@dataclass(frozen=True)
class Share:
    """One player's chances, each from 0 to 1."""

    win: float
    tie: float
    equity: float
    """The share of the pot, with ties split."""
    outs: tuple[Card, ...] | None = None
    """For a hand that is behind on the flop or turn, the next cards that put it in front."""
    chops: tuple[Card, ...] = ()
    """The next cards that would make a hand that is behind tie for the lead."""


@dataclass(frozen=True)
class Equity:
    """The result of `equity`, with a share for each hand in the order given."""

    shares: tuple[Share, ...]
    run_outs: int
    exact: bool
    margin: float
    """The widest of the shares' 95% margins of error, from 0 to 1. It is 0 when exact."""


def equity(
    *hands: notation.Cards,
    board: notation.Cards = (),
    dead: notation.Cards = (),
    game: Game | None = None,
    random: Random | None = None,
) -> Equity:
    """Return the equity of two to nine hands, each of them cards, a range or "random".

    Run-outs are counted where that is quick, and sampled otherwise. May raise `BadCards`.
    """
    layout = Layout(
        tuple(map(read_holding, hands)), notation.read(board), notation.read(dead), asked=game
    )
    return next(filter(None, in_steps(spot_of(layout), random or Random())))


def in_steps(spot: Spot, random: Random) -> Iterator[Equity | None]:
    """Yield None after each short step, so that a caller can do other things, then the result."""
    from scoring.cards.arrays import after_the_flop, before_the_flop, sampling
    from scoring.cards.arrays.tables import tables

    built = yield from tables()
    counted = yield from (after_the_flop if spot.board else before_the_flop).count(built, spot)
    pots = counted or (yield from sampling.sample(built, spot, random.getrandbits(128)))
    if not pots.total:
        raise RangesClash
    outs = yield from _outs(spot)
    shares = (
        Share(won[1] / pots.total, sum(won[2:]) / pots.total, share, *outs.get(player, (None, ())))
        for player, (won, share) in enumerate(
            zip(pots.won.tolist(), pots.equities().tolist(), strict=True)
        )
    )
    yield Equity(tuple(shares), pots.total, bool(counted), 0.0 if counted else pots.margin)


def _outs(spot: Spot) -> Generator[None, None, dict[int, Outs]]:
    """Return, for each player who is behind, the cards that would lead and those that would tie."""
    if len(spot.board) not in (3, 4) or not all(spot.holes):
        return {}
    ahead = yield from _leaders(spot, spot.board)
    leaders = {}
    for card in spot.unseen:
        leaders[card] = yield from _leaders(spot, (*spot.board, card))
    return {
        player: (
            tuple(card for card, best in leaders.items() if best == {player}),
            tuple(card for card, best in leaders.items() if best > {player}),
        )
        for player in range(len(spot.holes))
        if player not in ahead
    }


def _leaders(spot: Spot, board: Sequence[Card]) -> Generator[None, None, set[int]]:
    hands = []
    for hole in spot.holes:
        hands.append(CardHand(plays(hole, board)))
        yield None
    return {player for player, hand in enumerate(hands) if hand == max(hands)}
