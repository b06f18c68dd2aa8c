"""What players, tiles and unrated games are called."""

from collections.abc import Sequence

from bot.features.holdem.rules.bag import BOARD
from bot.features.holdem.rules.holdem import Holdem
from bot.features.holdem.rules.table import Table
from bot.language.catalogue import Language
from bot.messaging.markup import printable, small_print
from bot.messaging.reply import Picture
from bot.pictures.scenes import TileRow, Tiles
from bot.play.bot_levels import Level
from bot.play.match import Friendly, Match
from bot.play.views.messages import name_of
from bot.standings import views
from scoring.wording import later

_BOT_NAMES = ("Pip", "Juno", "Moss", "Wren", "Fig", "Dot", "Rook")
_BOT_MARK = "🤖\N{NO-BREAK SPACE}"
_LEVELS = {
    Level.EASY: later("easy"),
    Level.NORMAL: later("normal"),
    Level.HARD: later("hard"),
    Level.EXPERT: later("expert"),
}


def bots_with_levels(say: Language, bots: Sequence[Level]) -> list[str]:
    named = zip(_BOT_NAMES, bots, strict=False)
    return [f"{_BOT_MARK}{name} ({say(_LEVELS[level])})" for name, level in named]


def name_at(say: Language, table: Table, position: int) -> str:
    """Return a player's name, as Markdown."""
    if table.chairs[position].level:
        return f"{_BOT_MARK}{_BOT_NAMES[position - len(table.seats) + len(table.bots)]}"
    return name_of(say, table.seats[position])


def plain_name_at(say: Language, table: Table, position: int) -> str:
    seat = table.seats[position]
    return printable(say, seat.name) if seat.player_id else name_at(say, table, position)


def spaced(tiles: str) -> str:
    return " ".join(tiles)


def board_line(say: Language, board: str) -> str:
    return say("Board: {tiles}", tiles=spaced(board))


def tiles_picture(say: Language, board: str, held: str | None = None) -> Picture:
    """Return the board as tiles, under a player's own tiles if those are given."""
    shared = TileRow(board.ljust(BOARD[-1]))
    if held is None:
        alt = say("The board as letter tiles: {tiles}.", tiles=spaced(board))
        return Picture("board.png", alt, Tiles((shared,)))
    rows = TileRow(held, label=say("Your tiles")), shared._replace(label=say("Board"))
    alt = "; ".join(say.labelled(row.label, spaced(row.letters.strip())) for row in rows)
    return Picture("tiles.png", alt, Tiles(rows))


def why_friendly(say: Language, match: Match[Holdem]) -> str | None:
    if match.friendly is Friendly.AGAINST_BOTS:
        return small_print(say("Games with bots are unrated."))
    return views.why_friendly(say, match, more_may_join=not match.game.dealt)
