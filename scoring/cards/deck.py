"""Shuffling and cutting."""

from collections.abc import Sequence
from random import Random

from scoring.cards.card import DECK, AnyCard, Card, Joker, Rank


def shuffled(random: Random) -> list[Card]:
    """Return the 52 cards. `shuffle` is Fisher–Yates: given `SystemRandom`, any order can come."""
    deck = list(DECK)
    random.shuffle(deck)
    return deck


def shuffled_with_jokers(random: Random) -> list[AnyCard]:
    deck: list[AnyCard] = [*DECK, Joker(), Joker()]
    random.shuffle(deck)
    return deck


def cut(players: Sequence[int], random: Random) -> list[tuple[int, list[Card]]]:
    """Return the players from high to low, each with their draws. Those who tie draw again."""
    drawn = dict(zip(players, shuffled(random), strict=False))
    order = []
    for rank in reversed(Rank):
        level = [player for player in players if drawn[player].rank is rank]
        settled = cut(level, random) if len(level) > 1 else [(player, []) for player in level]
        order += [(player, [drawn[player], *redraws]) for player, redraws in settled]
    return order
