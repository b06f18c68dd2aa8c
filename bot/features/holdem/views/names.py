"""What players, tiles and unrated games are called."""

from collections.abc import Sequence

from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Table
from bot.language.catalogue import Language
from bot.messaging.markup import printable, small_print
from bot.play.bot_levels import Level
from bot.play.match import Friendly, Match
from bot.play.views.messages import name_of
from bot.standings import views
from scoring.wording import later

_BOTS = {
    Level.EASY: later("Easy bot"),
    Level.NORMAL: later("Normal bot"),
    Level.HARD: later("Hard bot"),
}


def bot_names(say: Language, bots: Sequence[Level]) -> list[str]:
    """Return a name each, numbered where there are several of a level."""
    return [
        say(_BOTS[level]) + f" {bots[: at + 1].count(level)}" * (bots.count(level) > 1)
        for at, level in enumerate(bots)
    ]


def name_at(say: Language, table: Table, position: int) -> str:
    """Return a player's name, as Markdown."""
    if table.chairs[position].level:
        return bot_names(say, table.bots)[position - len(table.seats)]
    return name_of(say, table.seats[position])


def plain_name_at(say: Language, table: Table, position: int) -> str:
    seat = table.seats[position]
    return printable(say, seat.name) if seat.player_id else name_at(say, table, position)


def spaced(tiles: str) -> str:
    return " ".join(tiles)


def board_line(say: Language, board: str) -> str:
    return say("Board: {tiles}", tiles=spaced(board))


def why_friendly(say: Language, match: Match[Holdem]) -> str | None:
    if match.friendly is Friendly.AGAINST_BOTS:
        return small_print(say("Games with bots are unrated."))
    return views.why_friendly(say, match, more_may_join=not match.game.dealt)
