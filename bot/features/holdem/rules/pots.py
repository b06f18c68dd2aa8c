"""Who wins which chips."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.features.holdem.rules.betting import Stake


class Pot(NamedTuple):
    chips: int
    shares: dict[int, int]
    """The chips that each winner gets, by the winner's index in the hand."""


def pots(stakes: Sequence[Stake], strength: Callable[[int], Any]) -> list[Pot]:
    """Return the main pot, then each side pot. Nobody wins more from another than they paid."""
    live = [at for at, stake in enumerate(stakes) if not stake.folded]
    levels = sorted({stakes[at].paid for at in live})
    found, floor = list[Pot](), 0
    for level in levels:
        # Whoever left the game may have paid more than anybody who stayed.
        ceiling = level if level < levels[-1] else max(stake.paid for stake in stakes)
        chips = sum(max(0, min(stake.paid, ceiling) - floor) for stake in stakes)
        rivals = [at for at in live if stakes[at].paid >= level]
        best = max(map(strength, rivals))
        winners = [at for at in rivals if strength(at) == best]
        if found and winners[1:] and winners == list(found[-1].shares):
            chips += found.pop().chips  # Or one of them would get each pot's odd chip.
        found.append(_shared(chips, winners))
        floor = level
    return [pot for pot in found if pot.chips]


def _shared(chips: int, winners: Sequence[int]) -> Pot:
    """Odd chips go one each, from the button's left."""
    each, odd = divmod(chips, len(winners))
    return Pot(chips, {winner: each + (at < odd) for at, winner in enumerate(winners)})
