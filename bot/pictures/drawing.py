"""Drawing any scene as a PNG. Importing this module loads Pillow."""

from bot.pictures import chart, playing_cards, podium, showdown, tiles
from bot.pictures.scenes import Board, CardRows, Chart, Podium, Scene, Showdown


def draw(scene: Scene) -> bytes:
    match scene:
        case Showdown():
            return showdown.draw(scene)
        case CardRows():
            return playing_cards.draw(scene)
        case Chart():
            return chart.draw(scene)
        case Board():
            return tiles.draw_board(scene)
        case Podium():
            return podium.draw(scene)
