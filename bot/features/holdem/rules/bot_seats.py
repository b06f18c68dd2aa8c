"""The host's choices in the lobby: the bots, and the number of hands."""

from dataclasses import replace

from bot.features.holdem.rules import mistakes
from bot.features.holdem.rules.table import MOST_SEATS, T, Table
from bot.play.bot_levels import Level


def add(table: T, player_id: int, level: Level, bots_seen: int) -> T:
    _require_host(table, player_id)
    if bots_seen != len(table.bots):
        return table
    return set_terms(table, player_id, None, (*table.bots, level))


def remove(table: T, player_id: int, bots_seen: int) -> T:
    _require_host(table, player_id)
    return replace(table, bots=table.bots[:-1]) if bots_seen == len(table.bots) else table


def set_terms(table: T, player_id: int, hands: int | None, bots: tuple[Level, ...]) -> T:
    _require_host(table, player_id)
    if len(table.people) + len(bots) > MOST_SEATS:
        raise mistakes.TableFull
    return replace(table, hands=hands or table.hands, bots=bots or table.bots)


def _require_host(table: Table, player_id: int) -> None:
    table.require_lobby()
    if not table.is_hosted_by(player_id):
        raise mistakes.NotTheHost
