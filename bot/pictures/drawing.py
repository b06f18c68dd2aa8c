"""Drawing any scene as a PNG. Importing this module loads Pillow."""

from bot.pictures import jokers, playing_cards, podium, profile, run_card, showdown, tiles
from bot.pictures.scenes import (
    CardRows,
    JokerCards,
    Podium,
    Profile,
    RunCard,
    Scene,
    Showdown,
    Tiles,
)


def draw(scene: Scene) -> bytes:
    match scene:
        case Showdown():
            return showdown.draw(scene)
        case CardRows():
            return playing_cards.draw(scene)
        case Profile():
            return profile.draw(scene)
        case JokerCards():
            return jokers.draw(scene)
        case RunCard():
            return run_card.draw(scene)
        case Tiles():
            return tiles.draw(scene)
        case Podium():
            return podium.draw(scene)
