"""Drawing any scene as a PNG. Importing this module loads Pillow."""

from bot.pictures import chart, playing_cards, podium, showdown, tiles
from bot.pictures.scenes import CardRows, Chart, Podium, Scene, Showdown, Tiles


def draw(scene: Scene) -> bytes:
    match scene:
        case Showdown():
            return showdown.draw(scene)
        case CardRows():
            return playing_cards.draw(scene)
        case Chart():
            return chart.draw(scene)
        case Tiles():
            return tiles.draw(scene)
        case Podium():
            return podium.draw(scene)
