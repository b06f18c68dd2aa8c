"""The daily racks that people have opened and not finished."""

from collections.abc import Iterator
from datetime import datetime

from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.daily.board import BOARD
from bot.features.daily.rules.puzzle import Puzzle
from bot.features.daily.store import attempts, is_finished, puzzles
from bot.messaging.open_racks import OpenRack
from bot.messaging.reply import in_language
from bot.play.days import number_at, turns_at
from bot.play.secret_racks import RackSource
from bot.servers import store as servers


def open_rack(puzzle: Puzzle) -> OpenRack:
    return _open_rack(puzzle.number, puzzle.language, puzzle.rack.tiles)


def _open_rack(number: int, language: str, tiles: str) -> OpenRack:
    button_id = in_language(f"daily-enter:{number}", language)
    return OpenRack(button_id, tiles, language, turns_at(number + 1))


def _playable(connection: Connection, now: datetime) -> dict[tuple[int, str], OpenRack]:
    """Return today's and yesterday's racks, by their numbers and languages."""
    c = puzzles.c
    rows = connection.execute(
        select(c.number, c.language, c.rack).where(_is_playable(c.number, now))
    )
    return {
        (number, language): _open_rack(number, language, tiles) for number, language, tiles in rows
    }


def _is_playable(number: ColumnElement[int], now: datetime) -> ColumnElement[bool]:
    return number.in_([number_at(now) - 1, number_at(now)])


def _of_player(connection: Connection, player_id: int, now: datetime) -> list[OpenRack]:
    theirs = (
        select(attempts).filter_by(player_id=player_id).where(_is_playable(attempts.c.number, now))
    )
    finished = {
        (row.number, row.language) for row in connection.execute(theirs) if is_finished(row)
    }
    return [rack for puzzle, rack in _playable(connection, now).items() if puzzle not in finished]


def _of_everybody(connection: Connection, now: datetime) -> Iterator[tuple[int, OpenRack]]:
    racks, c = _playable(connection, now), BOARD.entries.c
    # By each server's board set, which is how the entries are indexed.
    board_set_ids = select(func.coalesce(*servers.table.c["board_set_id", "id"]))
    opened = select(*c["player_id", "number", "language"]).where(
        c.board_set_id.in_(board_set_ids), _is_playable(c.number, now), c.merit.is_(None)
    )
    begun = select(attempts).where(_is_playable(attempts.c.number, now))
    unfinished = [row for row in connection.execute(begun) if not is_finished(row)]
    for row in (*connection.execute(opened), *unfinished):
        if rack := racks.get((row.number, row.language)):
            yield row.player_id, rack


SOURCE = RackSource(_of_player, _of_everybody)
