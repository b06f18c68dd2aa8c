"""Whether a match is rated."""

from enum import StrEnum

from bot.matches.game import Game
from bot.servers.server import Server

RATED_A_DAY = 5
"""How many matches between one set of players count in a day."""


class Friendly(StrEnum):
    """Why a match is not rated. The values are stored."""

    NO_SERVER = "no server"
    BOARDS_OFF = "boards off"
    DAILY_LIMIT = "daily limit"
    OUTAGE = "outage"
    AGAINST_BOTS = "solo"
    VOIDED = "voided"


def why_friendly(
    game: Game, server: Server | None, boards_allowed: bool, rated_today: int
) -> Friendly | None:
    """Return why a match cannot be rated, or None if it can. The first reason found stands."""
    if game.against_bots:
        return Friendly.AGAINST_BOTS
    if not boards_allowed:
        return Friendly.BOARDS_OFF
    if server is None:
        return Friendly.NO_SERVER
    if any(seat.spoiled for seat in game.seats):
        return Friendly.OUTAGE
    if not server.boards:
        return Friendly.BOARDS_OFF
    return Friendly.DAILY_LIMIT if rated_today >= RATED_A_DAY else None
