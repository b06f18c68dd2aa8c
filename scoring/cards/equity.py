"""Each hand's share of the pot in Hold'em and Omaha. phevaluator is loaded on first use."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from random import Random

from scoring.cards import notation
from scoring.cards.card import Card, Suit
from scoring.cards.hand import plays
from scoring.cards.spot import Spot, every_draw, random_draws, spot_of

EFFORT = 220_000
"""The most Hold'em hands that one answer evaluates. Heads-up, that gives a margin under 0.3%."""
_STEP = 300
"""How many evaluations pass between pauses: about a millisecond's worth."""
_SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)  # phevaluator's.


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
    """The next cards that would draw it level."""


@dataclass(frozen=True)
class Equity:
    shares: tuple[Share, ...]
    run_outs: int
    exact: bool
    margin: float
    """The widest of the shares' 95% margins of error, from 0 to 1. It is 0 when exact."""


def equity(
    *hands: notation.Cards, board: notation.Cards = (), random: Random | None = None
) -> Equity:
    """Return the equity of two to nine hands, any of which may be "random".

    Run-outs are counted where there are few enough, and sampled otherwise. May raise `BadCards`.
    """
    work = in_steps(spot_of(hands, board), random or Random())
    return next(result for result in work if result)


def in_steps(spot: Spot, random: Random) -> Iterator[Equity | None]:
    """Yield None after each short step, so that a caller can do other things, then the result."""
    players, deck, gaps = len(spot.holes), [_code(card) for card in spot.unseen], spot.gaps
    cost = players * spot.hole_size // 2  # An Omaha hand costs about two of Hold'em's.
    exact = spot.run_outs * cost <= EFFORT
    total = spot.run_outs if exact else EFFORT // cost
    draws = (
        every_draw(deck, gaps) if exact else islice(random_draws(deck, sum(gaps), random), total)
    )

    outcomes: Counter[int | tuple[int, ...]] = Counter()
    while batch := list(islice(draws, _STEP // cost)):
        outcomes.update(_winners(spot, batch))
        yield None
    outs = yield from _outs(spot)

    shares, variance = [], 0.0
    for player in range(players):
        splits = [
            (len(key), n) for key, n in outcomes.items() if isinstance(key, tuple) and player in key
        ]
        wins = outcomes[player]
        mean = (wins + sum(n / ways for ways, n in splits)) / total
        square = (wins + sum(n / ways**2 for ways, n in splits)) / total
        variance = max(variance, square - mean**2)
        tie = sum(n for _, n in splits) / total
        shares.append(Share(wins / total, tie, mean, *outs.get(player, (None, ()))))
    yield Equity(tuple(shares), total, exact, 0.0 if exact else 1.96 * sqrt(variance / total))


def _winners(spot: Spot, draws: Sequence[tuple[int, ...]]) -> Iterator[int | tuple[int, ...]]:
    """Yield who wins each run-out: one player, or the several who split it."""
    from phevaluator import evaluate_7cards, evaluate_omaha_cards

    evaluate: Callable[..., int] = evaluate_omaha_cards if spot.hole_size == 4 else evaluate_7cards
    known, at, size = tuple(map(_code, spot.board)), spot.gaps[0], spot.hole_size
    boards = [known + draw[:at] for draw in draws]
    columns = []
    for hole in spot.holes:
        if hole:
            codes = tuple(map(_code, hole))
            columns.append([evaluate(*board + codes) for board in boards])
        else:
            pairs = zip(boards, draws, strict=True)
            columns.append([evaluate(*board + draw[at : at + size]) for board, draw in pairs])
            at += size
    for ranks in zip(*columns, strict=True):
        best = min(ranks)
        if ranks.count(best) == 1:
            yield ranks.index(best)
        else:
            yield tuple(player for player, rank in enumerate(ranks) if rank == best)


def _outs(
    spot: Spot,
) -> Generator[None, None, dict[int, tuple[tuple[Card, ...], tuple[Card, ...]]]]:
    """Return, for each player who is behind, the cards that would lead and those that would tie."""
    if len(spot.board) not in (3, 4) or not all(spot.holes):
        return {}
    ahead = _leaders(spot, spot.board)
    leaders = {}
    for card in spot.unseen:
        leaders[card] = _leaders(spot, (*spot.board, card))
        yield None
    return {
        player: (
            tuple(card for card, best in leaders.items() if best == {player}),
            tuple(card for card, best in leaders.items() if best > {player}),
        )
        for player in range(len(spot.holes))
        if player not in ahead
    }


def _leaders(spot: Spot, board: Sequence[Card]) -> set[int]:
    from phevaluator import evaluate_5cards

    shared = list(map(_code, board))
    ranks = [
        min(evaluate_5cards(*five) for five in plays(list(map(_code, hole)), shared))
        for hole in spot.holes
    ]
    return {player for player, rank in enumerate(ranks) if rank == min(ranks)}


def _code(card: Card) -> int:
    return (card.rank - 2) * 4 + _SUIT_ORDER.index(card.suit)
