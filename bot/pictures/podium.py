"""Drawing a podium of a game's first three players, with the winner in the middle."""

from bot.pictures.canvas import CORAL, CREAM, GOLD, INK, MARGIN, MIST, WIDTH, Canvas, piece
from bot.pictures.glyphs import drawable, text_width
from bot.pictures.scenes import Podium

_STEP, _GAP, _NAME = 214, 10, 84
_BY_PLACE = {1: (190, GOLD), 2: (140, CREAM), 3: (100, CORAL)}


def draw(scene: Podium) -> bytes:
    floor = Canvas.heading_height(scene.subtitle) + _NAME + _BY_PLACE[1][0]
    canvas = Canvas(floor + MARGIN)
    canvas.heading(scene.title, scene.subtitle)
    steps = [*scene.steps[1:2], *scene.steps[:1], *scene.steps[2:]]
    left = (WIDTH - len(steps) * (_STEP + _GAP) + _GAP) // 2
    for at, step in enumerate(steps):
        (height, colour), x = _BY_PLACE[step.place], left + at * (_STEP + _GAP)
        middle, top, name = x + _STEP // 2, floor - height, drawable(step.name) or step.nameless
        size = 30 if text_width(name, 30) <= _STEP else 22
        canvas.place(piece(_STEP, height, colour), x, top)
        canvas.write(middle, top - 58, name, size, colour, align=0.5, room=_STEP)
        canvas.write(middle, top - 23, step.caption, 23, MIST, align=0.5, room=_STEP)
        size = 54 if text_width(step.label, 54) <= _STEP - 40 else 40
        canvas.write(middle, top + (height - 14) // 2, step.label, size, INK, align=0.5, room=_STEP)
    return canvas.png()
