"""Drawing a reveal: each player's word as tiles, with the deciding letters marked."""

from bot.pictures import tiles
from bot.pictures.canvas import CORAL, CREAM, GOLD, MARGIN, MIST, WIDTH, Canvas
from bot.pictures.glyphs import drawable, text_width
from bot.pictures.scenes import Showdown, WordRow

_LARGE_ROW, _SMALL_ROW, _HOLDEM_ROW, _SPACE = 156, 68, 136, 8


def draw(scene: Showdown) -> bytes:
    """Return the PNG. Two rows get large tiles, and more get a line each."""
    title, rows, rack_label, rack, key, wild = scene
    rows = [row._replace(name=drawable(row.name) or row.nameless) for row in rows]
    height, lay_row = (_LARGE_ROW, _large_row) if len(rows) == 2 else (_SMALL_ROW, _small_row)
    if rows[0].held:
        height, lay_row = _HOLDEM_ROW, _holdem_row
    top = Canvas.heading_height("")
    foot = top + len(rows) * (height + _SPACE)
    canvas = Canvas(foot + (76 if rack else 10))
    canvas.heading(title, "")
    for index, row in enumerate(rows):
        y = top + index * (height + _SPACE)
        canvas.panel(y, height, GOLD if row.won else None)
        lay_row(canvas, y, row)
    if not rack:
        return canvas.png_of_tiles()
    left = WIDTH - MARGIN - tiles.row_width(len(rack), 44)
    room = left - MARGIN - 14
    size = next((size for size in range(24, 16, -1) if text_width(rack_label, size) <= room), 16)
    canvas.write(MARGIN + 8, foot + 32, rack_label, size, MIST, room=room)
    key_tile = [rack.index(key)] if key else []
    tiles.lay(canvas, left, foot + 11, rack, 44, key_tile, GOLD, tiles.stars(rack, wild))
    return canvas.png_of_tiles()


def _large_row(canvas: Canvas, y: int, row: WordRow) -> None:
    left = (WIDTH - tiles.row_width(5, 88)) // 2
    used = canvas.write(WIDTH - left, y + 30, row.caption, 26, MIST, align=1)
    room = WIDTH - 2 * left - used - 20
    canvas.write(left, y + 30, row.name, 28, _name_colour(row), room=room)
    tiles.lay(canvas, left, y + 56, row.word or "–" * 5, 88, *_marks(row))


def _small_row(canvas: Canvas, y: int, row: WordRow) -> None:
    left = WIDTH - MARGIN - tiles.row_width(5, 54)
    canvas.write(MARGIN + 8, y + 21, row.name, 25, _name_colour(row), room=left - 2 * MARGIN)
    canvas.write(MARGIN + 8, y + 48, row.caption, 22, MIST, room=left - MARGIN - 14)
    tiles.lay(canvas, left, y + 7, row.word or "–" * 5, 54, *_marks(row))


def _holdem_row(canvas: Canvas, y: int, row: WordRow) -> None:
    left, right = MARGIN + 8, WIDTH - MARGIN - 8
    used = canvas.write(right, y + 28, row.caption, 24, MIST, align=1)
    canvas.write(left, y + 28, row.name, 28, _name_colour(row), room=right - left - used - 20)
    tiles.lay(canvas, left, y + 74, row.held, 44, (), CREAM)
    word = row.word or "–" * 5
    tiles.lay(canvas, right - tiles.row_width(5, 72), y + 52, word, 72, *_marks(row))


def _name_colour(row: WordRow) -> str:
    return GOLD if row.won else CREAM


def _marks(row: WordRow) -> tuple[list[int], str, str]:
    counted = (new.strip() or old for old, new in zip(row.word, row.wilds.ljust(5), strict=False))
    positions = [at for at, letter in enumerate(counted) if letter in row.marked]
    return positions, GOLD if row.won else CORAL, row.wilds
