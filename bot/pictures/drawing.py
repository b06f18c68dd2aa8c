"""From a scene to its PNG. Importing this loads Pillow."""

from bot.pictures import chart, playing_cards, showdown
from bot.pictures.scenes import Chart, Scene, Showdown, Spread


def draw(scene: Scene) -> bytes:
    match scene:
        case Showdown():
            return showdown.draw(scene)
        case Spread():
            return playing_cards.draw(scene)
        case Chart():
            return chart.draw(scene)
