"""The reveal: each player's word as tiles, with the letters that decided it marked."""

from bot.pictures import tiles
from bot.pictures.felt import (
    CORAL,
    CREAM,
    GOLD,
    MARGIN,
    MIST,
    WIDTH,
    Felt,
    heading_height,
)
from bot.pictures.lettering import drawable, text_width
from bot.pictures.scenes import Showdown, WordRow

_LARGE_ROW, _SMALL_ROW, _HOLDING_ROW, _SPACE = 184, 68, 136, 8


def draw(scene: Showdown) -> bytes:
    """Return the PNG. Two rows get large tiles, and more get a line each."""
    title, reason_for, rows, rack_label, rack, key = scene
    rows = [row._replace(name=drawable(row.name) or row.nameless) for row in rows]
    reason = reason_for([row.name for row in rows])
    height, lay_row = (_LARGE_ROW, _large) if len(rows) == 2 else (_SMALL_ROW, _small)
    if rows[0].held:
        height, lay_row = _HOLDING_ROW, _holding
    top = heading_height(reason)
    foot = top + len(rows) * (height + _SPACE)
    felt = Felt(foot + 76)
    felt.heading(title, reason)
    for index, row in enumerate(rows):
        y = top + index * (height + _SPACE)
        felt.panel(y, height, GOLD if row.won else None)
        lay_row(felt, y, row)
    left = WIDTH - MARGIN - tiles.row_width(len(rack), 44)
    room = left - MARGIN - 14
    size = next((size for size in range(24, 16, -1) if text_width(rack_label, size) <= room), 16)
    felt.write(MARGIN + 8, foot + 32, rack_label, size, MIST, room=room)
    tiles.lay(felt, left, foot + 11, rack, 44, [rack.index(key)] if key else [], GOLD)
    return felt.png()


def _large(felt: Felt, y: int, row: WordRow) -> None:
    left = (WIDTH - tiles.row_width(5, 112)) // 2
    used = felt.write(WIDTH - left, y + 30, row.caption, 26, MIST, align=1)
    room = WIDTH - 2 * left - used - 20
    felt.write(left, y + 30, row.name, 28, GOLD if row.won else CREAM, room=room)
    tiles.lay(felt, left, y + 56, row.word or "–" * 5, 112, *_marks(row))


def _small(felt: Felt, y: int, row: WordRow) -> None:
    left = WIDTH - MARGIN - tiles.row_width(5, 54)
    felt.write(MARGIN + 8, y + 21, row.name, 25, GOLD if row.won else CREAM, room=left - 2 * MARGIN)
    felt.write(MARGIN + 8, y + 48, row.caption, 22, MIST, room=left - MARGIN - 14)
    tiles.lay(felt, left, y + 7, row.word or "–" * 5, 54, *_marks(row))


def _holding(felt: Felt, y: int, row: WordRow) -> None:
    left, right = MARGIN + 8, WIDTH - MARGIN - 8
    used = felt.write(right, y + 28, row.caption, 24, MIST, align=1)
    felt.write(
        left, y + 28, row.name, 28, GOLD if row.won else CREAM, room=right - left - used - 20
    )
    tiles.lay(felt, left, y + 74, row.held, 44, (), CREAM)
    word = row.word or "–" * 5
    tiles.lay(felt, right - tiles.row_width(5, 72), y + 52, word, 72, *_marks(row))


def _marks(row: WordRow) -> tuple[list[int], str]:
    positions = [at for at, letter in enumerate(row.word) if letter in row.marked]
    return positions, GOLD if row.won else CORAL
