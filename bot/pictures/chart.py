"""Drawing the chart of a player's rating, round by round."""

from PIL import Image, ImageDraw

from bot.pictures.canvas import CORNER, CREAM, FELT, GOLD, MARGIN, MIST, WIDTH, Canvas
from bot.pictures.glyphs import drawable
from bot.pictures.scenes import Chart

_LEFT, _RIGHT, _TOP, _BOTTOM = 112, WIDTH - MARGIN - 16, 130, 310
_SCALE = 2


def draw(scene: Chart) -> bytes:
    name, nameless, ratings, caption = scene
    canvas = Canvas(386)
    canvas.write(MARGIN, 52, drawable(name) or nameless, 34, CREAM, room=WIDTH - 300)
    canvas.write(WIDTH - CORNER - 4, 52, str(ratings[-1]), 44, GOLD, align=1)
    canvas.panel(CORNER, 232)
    canvas.write(WIDTH // 2, 360, caption, 22, MIST, align=0.5)

    low, high = (min(ratings) - 1) // 20 * 20, max(ratings) // 20 * 20 + 20

    def height_of(rating: int) -> float:
        return _BOTTOM - (rating - low) / (high - low) * (_BOTTOM - _TOP)

    for rating in (low, (low + high) // 2, high):
        y = round(height_of(rating))
        canvas.image.paste(FELT, (_LEFT, y - 1, _RIGHT, y + 1))
        canvas.write(_LEFT - 16, y, str(rating), 22, MIST, align=1)

    step = (_RIGHT - _LEFT) / (len(ratings) - 1)
    points = [
        ((_LEFT + index * step) * _SCALE, height_of(rating) * _SCALE)
        for index, rating in enumerate(ratings)
    ]
    mask = Image.new("L", (WIDTH * _SCALE, (_BOTTOM + 12) * _SCALE))
    pen = ImageDraw.Draw(mask)
    floor = _BOTTOM * _SCALE
    pen.polygon([(points[0][0], floor), *points, (points[-1][0], floor)], 36)
    pen.line(points, 255, 5 * _SCALE, joint="curve")
    pen.circle(points[-1], 9 * _SCALE, 255)
    canvas.image.paste(GOLD, (0, 0), mask.reduce(_SCALE))
    return canvas.png()
