"""Drawing a finished run: its score, its racks as rising steps, and its jokers."""

from bot.pictures import jokers
from bot.pictures.canvas import CORAL, CREAM, GOLD, INK, MARGIN, PANEL, WIDTH, Canvas, piece
from bot.pictures.glyphs import text_width
from bot.pictures.scenes import RunCard

_STEP, _GAP, _LOWEST, _RISE = 104, 8, 58, 26


def draw(scene: RunCard) -> bytes:
    top = Canvas.heading_height(scene.subtitle)
    floor = top + _LOWEST + _RISE * (len(scene.steps) - 1) + 10
    canvas = Canvas(floor + 72 + (jokers.HEIGHT + MARGIN) * bool(scene.jokers))
    canvas.heading(scene.title, scene.subtitle)
    size = 76 if text_width(scene.score, 76) <= 3 * _STEP else 60
    canvas.write(MARGIN, top + 38, scene.score, size, CREAM)
    for at, step in enumerate(scene.steps):
        x, height = MARGIN + at * (_STEP + _GAP), _LOWEST + at * _RISE
        colour = PANEL if step is None else GOLD if step.cleared else CORAL
        canvas.place(piece(_STEP, height, colour), x, floor - height)
        if step:
            points = step.points if step.cleared else f"✗ {step.points}"
            size = next((size for size in (28, 23) if text_width(points, size) <= _STEP - 8), 19)
            canvas.write(x + _STEP // 2, floor - height + 26, points, size, INK, 0.5, _STEP)
    size = 26 if text_width(scene.caption, 26) <= WIDTH - 2 * MARGIN else 20
    canvas.write(WIDTH // 2, floor + 36, scene.caption, size, CREAM, align=0.5)
    jokers.lay(canvas, floor + 72, scene.jokers)
    return canvas.png()
