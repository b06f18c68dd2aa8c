"""A table, to and from JSON."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from bot.features.holdem.rules.betting import Betting, Stake
from bot.features.holdem.rules.hand import Action, Bet, Hand, Phase, Player
from bot.features.holdem.rules.table import Chair, Table, Uncalled
from bot.matches.levels import Level

_PLAIN = ("seed", "hands", "dealt", "chapter", "step")


def details_of(table: Table) -> dict[str, Any]:
    """Return what is not in the match's own columns. A named tuple is stored as a list."""
    hand, first_deadline, started_at = table.hand, table.first_deadline, table.started_at
    return {name: getattr(table, name) for name in (*_PLAIN, "bots", "chairs", "uncalled")} | {
        "hand": hand and vars(hand) | {"betting": vars(hand.betting)},
        "first_deadline": first_deadline and first_deadline.isoformat(),
        "started_at": started_at and started_at.isoformat(),
    }


def fields_from(details: Mapping[str, Any], language: str) -> dict[str, Any]:
    hand, first_deadline = details["hand"], details["first_deadline"]
    started_at = details.get("started_at")  # Format 0007 has none.
    return {name: details[name] for name in _PLAIN} | {
        "bots": tuple(map(Level, details["bots"])),
        "chairs": tuple(
            Chair(chips, level and Level(level), *rest) for chips, level, *rest in details["chairs"]
        ),
        "uncalled": tuple(map(Uncalled._make, details["uncalled"])),
        "hand": hand and _hand_from(hand, language),
        "first_deadline": first_deadline and datetime.fromisoformat(first_deadline),
        "started_at": started_at and datetime.fromisoformat(started_at),
    }


def _hand_from(hand: Mapping[str, Any], language: str) -> Hand:
    betting = hand["betting"]
    return Hand(
        hand["number"],
        tuple(map(Player._make, hand["players"])),
        hand["whole_board"],
        Betting(**betting | {"stakes": tuple(map(Stake._make, betting["stakes"]))}),
        hand["street"],
        Phase(hand["phase"]),
        tuple(Action(Bet(kind), *rest) for kind, *rest in hand["actions"]),
        language,
    )
