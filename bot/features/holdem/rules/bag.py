"""One bag of tiles, and a deal from it in which everybody has words to find."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from scoring.words.dictionary import Dictionary

TILES = 100
"""Roughly how many tiles the bag holds. Every letter has a tile, however rare it is."""
HELD = 4
BOARD = (4, 5, 6)
"""How many of the board's tiles show in each round of betting."""
FEWEST_COMMON_WORDS = 3
MOST_TRIES = 500


class Deal(NamedTuple):
    board: str
    held: list[str]


@lru_cache(maxsize=64)
def bag(dictionary: Dictionary) -> str:
    shares = dictionary.letter_shares
    return "".join(letter * max(1, round(TILES * share)) for letter, share in shares.items())


def deal(dictionary: Dictionary, players: int, random: Random) -> Deal:
    """Return a deal in which everybody has words, or the last try if the dictionary has too few."""
    on_board = BOARD[-1]
    for _ in range(MOST_TRIES):
        tiles = "".join(random.sample(bag(dictionary), on_board + HELD * players))
        board = tiles[:on_board]
        held = [tiles[at : at + HELD] for at in range(on_board, len(tiles), HELD)]
        words = (dictionary.spelled_from(board + each) & dictionary.common for each in held)
        if all(each.bit_count() >= FEWEST_COMMON_WORDS for each in words):
            break
    return Deal(board, [dictionary.alphabet.in_order(each) for each in held])
