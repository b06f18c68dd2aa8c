"""Drawing a player's profile: their accuracy and its trend, the eight hands, and a few figures."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bot.pictures.canvas import CORNER, CREAM, GOLD, INK, MARGIN, MIST, PANEL, WIDTH, Canvas, piece
from bot.pictures.glyphs import drawable, text_width
from bot.pictures.scenes import Profile

_CHART_HEIGHT, _HAND_WIDTH, _HAND_HEIGHT, _GAP = 150, 328, 48, 8
_LEFT, _RIGHT = 270, WIDTH - MARGIN - 16
_SCALE = 2


def draw(scene: Profile) -> bytes:
    hands_top = CORNER + (_CHART_HEIGHT + 14) * bool(scene.accuracy)
    figures_top = hands_top + len(scene.hands) // 2 * (_HAND_HEIGHT + _GAP)
    canvas = Canvas(figures_top + (112 if scene.figures else MARGIN - _GAP))
    name = drawable(scene.name) or scene.nameless
    canvas.write(MARGIN, 52, name, 44, GOLD, room=WIDTH - CORNER - MARGIN)
    if scene.accuracy:
        canvas.panel(CORNER, _CHART_HEIGHT)
        canvas.write(MARGIN + 10, CORNER + 58, scene.accuracy, 66, CREAM)
        canvas.write(MARGIN + 12, CORNER + 116, scene.caption, 24, MIST, room=_LEFT - MARGIN - 24)
    if scene.trend[1:]:
        _line(canvas, scene.trend)
    for at, (hand, is_made) in enumerate(scene.hands):
        column, row = divmod(at, len(scene.hands) // 2)
        x, y = MARGIN + column * (_HAND_WIDTH + _GAP), hands_top + row * (_HAND_HEIGHT + _GAP)
        _hand(canvas, x, y, hand, is_made)
    for at, (value, label) in enumerate(scene.figures):
        room = (WIDTH - 2 * MARGIN) // len(scene.figures)
        middle = MARGIN + at * room + room // 2
        canvas.write(middle, figures_top + 36, value, 44, CREAM, 0.5, room)
        canvas.write(middle, figures_top + 80, label, 23, MIST, 0.5, room)
    return canvas.png()


def _hand(canvas: Canvas, x: int, y: int, name: str, is_made: bool) -> None:
    canvas.place(piece(_HAND_HEIGHT, _HAND_HEIGHT, GOLD if is_made else PANEL), x, y)
    middle, room = y + _HAND_HEIGHT // 2 - 2, _HAND_WIDTH - _HAND_HEIGHT - 12
    if is_made:
        canvas.write(x + _HAND_HEIGHT // 2, middle, "✓", 30, INK, align=0.5)
    size = 26 if text_width(name, 26) <= room else 21
    canvas.write(x + _HAND_HEIGHT + 12, middle, name, size, CREAM if is_made else MIST, room=room)


def _line(canvas: Canvas, trend: Sequence[int]) -> None:
    low, high = max(0, min(trend) - 10), min(100, max(trend) + 10)
    top, floor, step = 20, _CHART_HEIGHT - 18, (_RIGHT - _LEFT) / (len(trend) - 1)
    points = [
        (
            (_LEFT + at * step) * _SCALE,
            (floor - (value - low) / (high - low) * (floor - top)) * _SCALE,
        )
        for at, value in enumerate(trend)
    ]
    mask = Image.new("L", (WIDTH * _SCALE, _CHART_HEIGHT * _SCALE))
    pen = ImageDraw.Draw(mask)
    pen.polygon([(points[0][0], floor * _SCALE), *points, (points[-1][0], floor * _SCALE)], 36)
    pen.line(points, 255, 5 * _SCALE, joint="curve")
    pen.circle(points[-1], 9 * _SCALE, 255)
    canvas.image.paste(GOLD, (0, CORNER), mask.reduce(_SCALE))
