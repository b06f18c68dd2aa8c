"""Hold'em's board: its tiles, and the places of those to come."""

from bot.pictures import tiles
from bot.pictures.felt import CREAM, WIDTH, Felt
from bot.pictures.scenes import Board

_SIZE, _BORDER = 100, 26


def draw(scene: Board) -> bytes:
    felt, left = Felt(_SIZE + 2 * _BORDER), (WIDTH - tiles.row_width(scene.places, _SIZE)) // 2
    tiles.lay(felt, left, _BORDER, scene.tiles.ljust(scene.places), _SIZE, (), CREAM)
    return felt.png()
