"""From a scene to its PNG. Importing this loads Pillow."""

from bot.pictures import board, chart, playing_cards, podium, showdown
from bot.pictures.scenes import Board, Chart, Podium, Scene, Showdown, Spread


def draw(scene: Scene) -> bytes:
    match scene:
        case Showdown():
            return showdown.draw(scene)
        case Spread():
            return playing_cards.draw(scene)
        case Chart():
            return chart.draw(scene)
        case Board():
            return board.draw(scene)
        case Podium():
            return podium.draw(scene)
