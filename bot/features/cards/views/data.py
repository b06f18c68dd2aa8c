"""The `--json` output of `cards` and `equity`. Cards are in ASCII, such as `Ah`."""

from collections.abc import Iterable, Sequence
from typing import Any

from scoring.cards import CardHand, Equity, notation
from scoring.cards.card import AnyCard
from scoring.cards.layout import Layout
from scoring.cards.spot import Spot
from scoring.ranking import places


def hands(layout: Layout, scored: Sequence[CardHand]) -> dict[str, Any]:
    placed = places(scored)
    return _as_read(layout, layout.game) | {
        "wild": layout.wild or None,
        "tie": placed.count(1) > 1,
        "hands": [
            {
                "label": given.name or None,
                "cards": _typed(given.cards),
                "place": place,
                "category": hand.category.value,
                "name": hand.name,
                "best": _typed(hand.cards),
            }
            for given, hand, place in zip(layout.hands, scored, placed, strict=True)
        ],
    }


def equity(layout: Layout, spot: Spot, result: Equity) -> dict[str, Any]:
    return _as_read(layout, "omaha" if spot.hole_size == 4 else "holdem") | {
        "exact": result.exact,
        "run_outs": result.run_outs,
        "margin": result.margin,
        "hands": [
            {
                "label": given.name or None,
                "hand": given.typed,
                "combos": spot.ways_to_hold(each),
                "equity": share.equity,
                "win": share.win,
                "tie": share.tie,
                "outs": None if share.outs is None else _typed(share.outs),
                "chops": _typed(share.chops),
            }
            for given, each, share in zip(layout.hands, spot.ranges, result.shares, strict=True)
        ],
    }


def _as_read(layout: Layout, game: str | None) -> dict[str, Any]:
    return {"game": game, "board": _typed(layout.board), "dead": _typed(layout.dead)}


def _typed(cards: Iterable[AnyCard]) -> list[str]:
    return list(map(notation.typed, cards))
